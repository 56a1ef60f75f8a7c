import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf, formatDuration, formatTime, minutesAwake, minutesToday, readTime } from '../../core/time/clock';
import { Field, Problem } from '../kit/Field';
import { Sheet } from '../kit/Sheet';
import { readNumber } from '../shared/forms/NumberField';
import { useSubmit } from '../shared/forms/submit';
import { view } from '../shared/session/view';
import { TIME_CATEGORIES } from '../shared/time/categories';
import './time-sheet.css';

export function TimeSheet({ onClose }: { onClose(): void }): JSX.Element {
  const [party, rules] = [view.party.value, view.rules.value];
  const [day, setDay] = useState(String(dayOf(party.clock, rules)));
  const [time, setTime] = useState(formatTime(party.clock));
  const { error, submit } = useSubmit(
    () => ({ type: 'setTime', day: readNumber(day) ?? 0, minute: readTime(time) ?? -1 }),
    onClose,
  );

  return (
    <Sheet title="Today" onClose={onClose}>
      <dl class="today panel columns">
        {TIME_CATEGORIES.map(({ value: doing, label: name }) => (
          <div key={doing} style={{ borderColor: `var(--${doing})` }}>
            <dt class="soft">{name}</dt>
            <dd>{formatDuration(minutesToday(party, doing, rules))}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">{formatDuration(minutesAwake(party))} since a night’s rest.</p>
      <form class="stack" onSubmit={submit}>
        <div class="columns">
          <Field label="Day">
            {(control) => (
              <input {...control} inputMode="numeric" value={day} onInput={(e) => setDay(e.currentTarget.value)} />
            )}
          </Field>
          <Field label="Time">
            {(control) => (
              <input {...control} type="time" value={time} onInput={(e) => setTime(e.currentTarget.value)} />
            )}
          </Field>
        </div>
        <Problem>{error}</Problem>
        <button type="submit" class="primary">
          Set the clock
        </button>
        <small>No time passes when the clock is set. Waiting encounters move with it.</small>
      </form>
    </Sheet>
  );
}
