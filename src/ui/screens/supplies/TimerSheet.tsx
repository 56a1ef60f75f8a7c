import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { When } from '../../../core/commands/supplies';
import type { Timer } from '../../../core/records/supplies';
import { DAY, dayOf, formatTime, HOUR, readTime } from '../../../core/time/clock';
import { Choices } from '../../kit/Choices';
import { Field, Problem } from '../../kit/Field';
import { Input } from '../../kit/Input';
import { Select } from '../../kit/Select';
import { Sheet } from '../../kit/Sheet';
import { readNumber } from '../../shared/forms/NumberField';
import { refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { TablePicker } from '../../shared/tables/TablePicker';
import { DayField, dayText, typedDay } from '../../shared/time/DayField';
import { describeMoment } from '../../shared/time/moment';
import { UNITS, unitOf } from '../../shared/time/span';

export function TimerSheet({ timer, onClose }: { timer: Timer | undefined; onClose(): void }): JSX.Element {
  const [{ clock }, rules] = [view.party.value, view.rules.value];
  const [repeatUnit, setRepeatUnit] = useState(unitOf(timer?.every ?? DAY));
  const [table, setTable] = useState(timer?.table);
  const [typed, setTyped] = useState({
    name: timer?.name ?? '',
    count: '6',
    every: timer?.every ? String(timer.every / repeatUnit) : '',
    day: dayText(timer ? dayOf(timer.due, rules) : dayOf(clock, rules) + 1, 'next'),
    time: formatTime(timer?.due ?? rules.dawn),
  });
  const [unit, setUnit] = useState(HOUR);
  const [dated, setDated] = useState(timer !== undefined);
  const [error, setError] = useState<string>();
  const [saving, setSaving] = useState(false);
  const [day, minute] = [typedDay(typed.day, 'next'), readTime(typed.time)];

  const every = typed.every.trim() ? Math.round((readNumber(typed.every) ?? 0) * repeatUnit) : undefined;
  const repeatError = every !== undefined && every < 1 ? 'Give a minute or more, or leave it empty.' : undefined;

  function type(field: keyof typeof typed, text: string): void {
    setTyped((before) => ({ ...before, [field]: text }));
    setError(undefined);
  }

  function inputFor(field: keyof typeof typed): { value: string; onInput(text: string): void } {
    return { value: typed[field], onInput: (text) => type(field, text) };
  }

  /** A message in place of the time says why the day could not be read. */
  function typedWhen(): When | string {
    if (!dated) return { minutes: (readNumber(typed.count) ?? 0) * unit };
    return typeof day === 'string' ? day : { day, minute: minute ?? -1 };
  }

  async function set(event: Event): Promise<void> {
    event.preventDefault();
    const when = typedWhen();
    if (typeof when === 'string') return setError(when);
    const details = { name: typed.name, when, every, table };
    setSaving(true);
    const sent = await send(timer ? { type: 'editTimer', id: timer.id, ...details } : { type: 'addTimer', ...details });
    setSaving(false);
    if (sent.status === 'done') onClose();
    setError(refusalOf(sent));
  }

  return (
    <Sheet title="Timer" holdsInput={typed.name !== (timer?.name ?? '')} onClose={onClose}>
      <form class="stack" onSubmit={set}>
        <Input label="What falls due" placeholder="The spell ends" {...inputFor('name')} />
        <Choices
          label="When"
          hideLabel
          value={dated}
          options={[
            { value: false, label: 'From now' },
            { value: true, label: 'On a day' },
          ]}
          onChange={(to) => {
            setDated(to);
            setError(undefined);
          }}
        />
        {dated ? (
          <>
            <div class="columns">
              <DayField {...inputFor('day')} />
              <Field label="At">
                {(control) => (
                  <input
                    {...control}
                    type="time"
                    value={typed.time}
                    onInput={(event) => type('time', event.currentTarget.value)}
                  />
                )}
              </Field>
            </div>
            <Problem>{error}</Problem>
            <p aria-live="polite">{describeMoment(day, minute, clock, rules, view.calendar.value)}</p>
          </>
        ) : (
          <div class="columns">
            <Input label="In" error={error} inputMode="decimal" {...inputFor('count')} />
            <Select label="Unit" value={unit} options={UNITS} onChange={setUnit} />
          </div>
        )}
        <div class="columns">
          <Input
            label="Then repeat every"
            error={repeatError}
            placeholder="Never"
            inputMode="decimal"
            {...inputFor('every')}
          />
          <Select label="Counted in" value={repeatUnit} options={UNITS} onChange={setRepeatUnit} />
        </div>
        <TablePicker label="Table to roll" fallback="None" value={table} onChange={setTable} />
        <button type="submit" class="primary" disabled={saving || repeatError !== undefined}>
          Set the timer
        </button>
      </form>
    </Sheet>
  );
}
