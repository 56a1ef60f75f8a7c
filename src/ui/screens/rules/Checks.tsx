import { Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Check, type SearchChecks, searchChecksOf, watchesOnlySearch } from '../../../core/records/procedure';
import type { Rules } from '../../../core/records/rules';
import { HOUR } from '../../../core/time/clock';
import { sayCheck, sayLost, sayOwnActivity } from '../../../core/wording/procedure';
import { Choices, type Option } from '../../kit/Choices';
import { Section } from '../../kit/Page';
import { Switch } from '../../kit/Switch';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { choice, setting } from './dials';
import { ActivitySheet } from './editor/ActivitySheet';
import { CheckSheet } from './editor/CheckSheet';

const SEARCH_CHECKS: Option<SearchChecks>[] = [
  { value: 'watch', label: 'Once a watch' },
  { value: 'hourly', label: 'Hourly' },
  { value: 'none', label: 'None' },
];
const LOST: Option<Rules['lost']>[] = [
  { value: 'hex', label: 'At each step' },
  { value: 'day', label: 'Once a day' },
];

/** Whose rule each of Hexwatch's own checks is. */
const MARKS = new Map([
  ['Travel', ' [W]'],
  ['Explore', ' [W]'],
  ['Check', ' [H]'],
  ['Night', ' [H]'],
]);

function titleOf({ name }: Check): string {
  return /check$/i.test(name) ? name : `${name} check`;
}

function CheckControl({ check, index }: { check: Check; index: number }): JSX.Element {
  const rules = view.rules.value;
  const hint = sayCheck(check, rules) + ((rules.procedureName === 'Hexwatch' && MARKS.get(check.name)) || '');
  const set = (fields: Partial<Check>): Promise<boolean> =>
    act({ type: 'setCheck', index, check: { ...check, ...fields } });
  const searching = check === rules.checks.find(watchesOnlySearch) && searchChecksOf(rules);
  return searching ? (
    <Choices
      label="Encounter checks while searching"
      hint={check.off ? undefined : hint}
      value={searching}
      options={SEARCH_CHECKS}
      onChange={(to) =>
        set(to === 'none' ? { off: true } : { off: undefined, when: { every: to === 'hourly' ? HOUR : to } })
      }
    />
  ) : (
    <Switch label={titleOf(check)} hint={hint} checked={!check.off} onChange={(on) => set({ off: !on || undefined })} />
  );
}

/** Everything that the procedure throws and lets the party do, each with the way into its editor. */
export function Checks(): JSX.Element {
  const rules = view.rules.value;
  const { checks, activities, lost } = rules;
  const [open, setOpen] = useState<{ Editor: typeof CheckSheet; index?: number }>();

  function line(Editor: typeof CheckSheet, index: number, name: string, control: JSX.Element): JSX.Element {
    return (
      <div key={name} class="rules-line">
        {control}
        <button type="button" class="icon quiet" aria-label={`Edit ${name}`} onClick={() => setOpen({ Editor, index })}>
          <Pencil />
        </button>
      </div>
    );
  }

  return (
    <Section title="Checks and activities">
      {checks.map((check, index) => line(CheckSheet, index, titleOf(check), <CheckControl {...{ check, index }} />))}
      {numbersInUse(rules).n && <small>N is the hex’s encounter number, which goes by its terrain.</small>}
      <Switch
        label="Getting lost"
        hint={sayLost(rules) ?? 'A d6 against the hex being left, off the road. [H]'}
        checked={lost !== 'never'}
        onChange={(on) => act(setting('lost', on ? 'hex' : 'never'))}
      />
      {lost !== 'never' && <Choices label="When they may stray" hideLabel options={LOST} {...choice('lost')} />}
      {activities.map((activity, index) =>
        line(ActivitySheet, index, activity.name, <p>{sayOwnActivity(activity)}</p>),
      )}
      <div class="row">
        <button type="button" onClick={() => setOpen({ Editor: CheckSheet })}>
          <Plus /> Add a check
        </button>
        <button type="button" onClick={() => setOpen({ Editor: ActivitySheet })}>
          <Plus /> Add an activity
        </button>
      </div>
      {open && <open.Editor index={open.index} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
