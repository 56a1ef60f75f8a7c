import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Timer } from '../../../core/records/supplies';
import { dayOf, formatTime, HOUR, readTime } from '../../../core/time/clock';
import { Choices } from '../../kit/Choices';
import { Field } from '../../kit/Field';
import { Select } from '../../kit/Select';
import { Sheet } from '../../kit/Sheet';
import { readNumber } from '../../shared/forms/NumberField';
import { refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { UNITS } from '../../shared/time/span';

export function TimerSheet({ timer, onClose }: { timer: Timer | undefined; onClose(): void }): JSX.Element {
  const [{ clock }, rules] = [view.party.value, view.rules.value];
  const [typed, setTyped] = useState({
    name: timer?.name ?? '',
    count: '6',
    day: String(timer ? dayOf(timer.due, rules) : dayOf(clock, rules) + 1),
    time: formatTime(timer?.due ?? rules.dawn),
  });
  const [unit, setUnit] = useState(HOUR);
  const [dated, setDated] = useState(timer !== undefined);
  const [error, setError] = useState<string>();
  const [saving, setSaving] = useState(false);

  function bound(field: keyof typeof typed): {
    value: string;
    onInput(event: { currentTarget: HTMLInputElement }): void;
  } {
    return {
      value: typed[field],
      onInput({ currentTarget: { value } }) {
        setTyped((now) => ({ ...now, [field]: value }));
        setError(undefined);
      },
    };
  }

  async function set(event: Event): Promise<void> {
    event.preventDefault();
    const when = dated
      ? { day: readNumber(typed.day) ?? 0, minute: readTime(typed.time) ?? -1 }
      : { minutes: (readNumber(typed.count) ?? 0) * unit };
    const details = { name: typed.name, when };
    setSaving(true);
    const sent = await send(timer ? { type: 'editTimer', id: timer.id, ...details } : { type: 'addTimer', ...details });
    setSaving(false);
    if (sent.status === 'done') onClose();
    setError(refusalOf(sent));
  }

  return (
    <Sheet title="Timer" onClose={onClose}>
      <form class="stack" onSubmit={set}>
        <Field label="What falls due">
          {(control) => <input {...control} {...bound('name')} placeholder="The spell ends" autocomplete="off" />}
        </Field>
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
          <div class="columns">
            <Field label="Day" error={error} hint="A day runs from dawn to dawn.">
              {(control) => <input {...control} {...bound('day')} inputMode="numeric" autocomplete="off" />}
            </Field>
            <Field label="At">{(control) => <input {...control} {...bound('time')} type="time" />}</Field>
          </div>
        ) : (
          <div class="columns">
            <Field label="In" error={error}>
              {(control) => <input {...control} {...bound('count')} inputMode="decimal" autocomplete="off" />}
            </Field>
            <Select label="Unit" value={unit} options={UNITS} onChange={setUnit} />
          </div>
        )}
        <button type="submit" class="primary" disabled={saving}>
          Set the timer
        </button>
      </form>
    </Sheet>
  );
}
