import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, formatDuration, formatTime, minutesAwake, minutesToday, readTime } from '../../core/time/clock';
import { Field, Problem } from '../kit/Field';
import { Sheet } from '../kit/Sheet';
import { refusalOf, send } from '../shared/session/send';
import { view } from '../shared/session/view';
import { TIME_CATEGORIES } from '../shared/time/categories';
import { DayField, dayText, typedDay } from '../shared/time/DayField';
import { describeMoment } from '../shared/time/moment';
import './time-sheet.css';

export function TimeSheet({ onClose }: { onClose(): void }): JSX.Element {
  const [party, rules] = [view.party.value, view.rules.value];
  const [dayTyped, setDayTyped] = useState(() => dayText(dayOf(party.clock, rules), 'nearest'));
  const [time, setTime] = useState(formatTime(party.clock));
  const [error, setError] = useState<string>();
  const [day, minute] = [typedDay(dayTyped, 'nearest'), readTime(time)];

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const problem =
      typeof day === 'string' ? day : refusalOf(await send({ type: 'setTime', day, minute: minute ?? -1 }));
    setError(problem);
    if (!problem) onClose();
  }

  return (
    <Sheet title="Today" onClose={onClose}>
      <dl class="today panel columns">
        {TIME_CATEGORIES.map(({ value: category, label: name }) => (
          <div key={category} style={{ borderColor: `var(--${category})` }}>
            <dt class="soft">{name}</dt>
            <dd>{formatDuration(minutesToday(party, category, rules))}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{formatDuration(minutesAwake(party))} since a night’s rest.</p>
      <form class="stack" onSubmit={submit} onInput={() => setError(undefined)}>
        <div class="columns">
          <DayField value={dayTyped} onInput={setDayTyped} />
          <Field label="Time">
            {(control) => (
              <input {...control} type="time" value={time} onInput={(e) => setTime(e.currentTarget.value)} />
            )}
          </Field>
        </div>
        <Problem>{error}</Problem>
        <p aria-live="polite">{describeMoment(day, minute, party.clock, rules, view.calendar.value)}</p>
        <button type="submit" class="primary">
          Set the clock
        </button>
        <small>
          No time passes when the clock is set. Waiting encounters move with it, but the night’s keeps its hour.
        </small>
      </form>
    </Sheet>
  );
}
