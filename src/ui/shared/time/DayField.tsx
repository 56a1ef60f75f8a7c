import type { JSX } from 'preact';
import { formatDate, shownDate } from '../../../core/time/calendar';
import { dayOf } from '../../../core/time/clock';
import { type Occurrence, readDay } from '../../../core/time/typed-dates';
import { Input } from '../../kit/Input';
import { view } from '../session/view';

/** The campaign day that the field's text means, or a message that says why there is none. */
export function typedDay(text: string, occurrence: Occurrence): number | string {
  return readDay(text, view.calendar.value, dayOf(view.party.value.clock, view.rules.value), occurrence);
}

/** What the field starts with: the shortest wording that reads back as this day. */
export function dayText(day: number, occurrence: Occurrence): string {
  const date = shownDate(day, view.calendar.value);
  if (!date) return String(day);
  const wordings = [`${date.day} ${date.month}`, formatDate(date)];
  return wordings.find((text) => typedDay(text, occurrence) === day) ?? `Day ${day}`;
}

interface Props {
  value: string;
  onInput(text: string): void;
}

/** Takes a campaign day, or a date when the campaign shows dates. */
export function DayField({ value, onInput }: Props): JSX.Element {
  const dated = view.calendar.value?.showDates;
  return (
    <Input
      label={dated ? 'Day or date' : 'Day'}
      inputMode={dated ? 'text' : 'numeric'}
      value={value}
      onInput={onInput}
    />
  );
}
