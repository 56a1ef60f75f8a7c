import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BUILT_IN_ACTIVITIES, type Check } from '../../../../core/records/procedure';
import { HOUR } from '../../../../core/time/clock';
import { sayDoing } from '../../../../core/wording/procedure';
import type { Option } from '../../../kit/Choices';
import { Problem } from '../../../kit/Field';
import { Input } from '../../../kit/Input';
import { Select } from '../../../kit/Select';
import { Switch } from '../../../kit/Switch';
import { Fold } from '../../../shared/forms/Fold';
import { gathered, percent } from '../../../shared/odds/wording';
import { useQuery } from '../../../shared/session/ask';
import { view } from '../../../shared/session/view';
import { CheckRows } from './CheckRows';
import { type EditorProps, EditorSheet, faultFinder, freshName } from './EditorSheet';
import { Amount, Duration, optionsOf } from './words';

const WHENS = {
  enter: 'enter',
  camp: 'camp',
  day: { once: 'day' },
  start: { once: 'watch' },
  watch: { every: 'watch' },
  every: { every: HOUR },
} as const;
const WHEN_OPTIONS = optionsOf({
  enter: 'On entering a hex',
  camp: 'On making camp',
  day: 'Once a day',
  start: 'As a watch begins',
  watch: 'Every watch',
  every: 'Every…',
});
const COUNTS = ([undefined, 2, 3, 4, 5, 6, 7, 8, 9, 10, 'N'] as const).map((value) => ({
  value,
  label: `${value ?? 1}`,
}));

function kindOf({ when }: Check): keyof typeof WHENS {
  if (typeof when === 'string') return when;
  if ('once' in when) return when.once === 'day' ? 'day' : 'start';
  return when.every === 'watch' ? 'watch' : 'every';
}

interface SeveralProps<T> {
  label: string;
  options: Option<T>[];
  /** What is chosen while there is no `value`. */
  usual: T[];
  value: T[] | undefined;
  error: string | undefined;
  onChange(value: T[] | undefined): void;
}

function Several<T>({ label, options, usual, value = usual, error, onChange }: SeveralProps<T>): JSX.Element {
  function flip(flipped: T): void {
    const to = options.map((it) => it.value).filter((it) => value.includes(it) !== (it === flipped));
    onChange(String(to) === String(usual) ? undefined : to);
  }
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="rules-chips">
        {options.map((it) => (
          <button key={it.value} type="button" aria-pressed={value.includes(it.value)} onClick={() => flip(it.value)}>
            {it.label}
          </button>
        ))}
      </div>
      <Problem>{error}</Problem>
    </fieldset>
  );
}

export function CheckSheet({ index: opened, onClose }: EditorProps): JSX.Element {
  const [index, setIndex] = useState(opened);
  const { checks: saved, activities, watchHours, watchNames } = view.rules.value;
  const at = index ?? saved.length;
  const [check, setCheck] = useState<Check>(
    saved[at] ?? {
      name: freshName('Event', saved),
      when: WHENS.watch,
      during: ['travel'],
      sides: 6,
      rows: [{ upTo: 1, does: 'encounter' }],
    },
  );
  const change = (fields: Partial<Check>): void => setCheck({ ...check, ...fields });
  const { faults, dayChances = [] } =
    useQuery('procedurePreview', { checks: [...saved.slice(0, at), check, ...saved.slice(at + 1)] }) ?? {};
  const faultAt = faultFinder(faults, `checks.${at}`);
  // The limit on a day's dice is charged to the check that throws most, which may be another.
  const whenFault = faults?.find(({ path }) => path.includes('.when'))?.message;

  const { when } = check;
  const byClock = typeof when === 'object';
  const minutes = byClock && 'every' in when && when.every !== 'watch' ? when.every : undefined;
  const doings = [...BUILT_IN_ACTIVITIES, ...activities.map(({ name }) => name)];
  const watches = Array.from({ length: 24 / watchHours }, (_, before) => before + 1);
  const chances = gathered(dayChances, ({ chance }) => percent(chance)).map(([chance, alike], _, all) =>
    all.length > 1 ? `${chance}\u00a0${alike.map(({ terrain }) => terrain).join(', ')}` : `${chance} in any terrain`,
  );

  function bound<K extends keyof Check>(
    field: K,
  ): { value: Check[K]; error: string | undefined; onChange(value: Check[K]): void } {
    return { value: check[field], error: faultAt(field), onChange: (value) => change({ [field]: value }) };
  }

  function chooseWhen(kind: keyof typeof WHENS): void {
    change({ when: WHENS[kind], ...(typeof WHENS[kind] === 'string' && { during: undefined, afresh: undefined }) });
  }

  function copy(): void {
    setIndex(undefined);
    change({ name: freshName(check.name, saved) });
  }

  function flag(field: 'anywhere' | 'afresh', label: string, hint?: string): JSX.Element {
    return (
      <Switch {...{ label, hint }} checked={!!check[field]} onChange={(on) => change({ [field]: on || undefined })} />
    );
  }

  return (
    <EditorSheet
      title={index === undefined ? 'New check' : 'Check'}
      save={{ type: 'setCheck', index, check }}
      remove={index !== undefined && { type: 'removeCheck', index }}
      status={
        <output class="rules-chance" aria-label="Chance of an encounter">
          <b>An encounter in a day’s travel and a night’s camp{check.off && ', with this check off'}: </b>
          {faults?.length ? 'first mend what is marked in red.' : chances.join(' · ')}
        </output>
      }
      {...{ faults, onClose }}
    >
      <div class="inline">
        <Input label="Name" error={faultAt('name')} value={check.name} onInput={(name) => change({ name })} />
        {index !== undefined && (
          <button type="button" onClick={copy}>
            Make a copy
          </button>
        )}
      </div>
      <div class="rules-clause">
        <Select
          label="When"
          hideLabel
          error={minutes === undefined ? whenFault : undefined}
          value={kindOf(check)}
          options={WHEN_OPTIONS}
          onChange={chooseWhen}
        />
        {minutes !== undefined && (
          <Duration
            label="Period"
            error={whenFault}
            value={minutes}
            onChange={(every) => change({ when: { every } })}
          />
        )}
      </div>
      {byClock && (
        <Several
          label={'once' in when ? 'during' : 'of'}
          options={doings.map((value) => ({ value, label: sayDoing(value) }))}
          usual={doings.filter((doing) => doing !== 'site')}
          {...bound('during')}
        />
      )}
      <div class="rules-clause">
        roll
        <Select label="Number of dice" hideLabel options={COUNTS} {...bound('count')} />d
        <Amount label="Sides of the die" {...bound('sides')} />
        {check.count && <small>reading each alone</small>}
      </div>
      <CheckRows {...{ check, faultAt, change }} />
      <Fold title="Where and when it applies" startsOpen={!!check.watches}>
        <Several
          label="In these watches"
          options={watches.map((value) => ({ value, label: watchNames[value - 1] || `${value}` }))}
          usual={watches}
          {...bound('watches')}
        />
        {flag('anywhere', 'In safe hexes and bases too')}
        {byClock && flag('afresh', 'Start afresh at each order', 'Otherwise, stopping and starting changes nothing.')}
      </Fold>
    </EditorSheet>
  );
}
