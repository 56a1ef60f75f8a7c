import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toTenths } from '../../../core/common/words';
import { ROOT3 } from '../../../core/geometry/hex';
import type { Rules } from '../../../core/records/rules';
import { formatTime, readTime } from '../../../core/time/clock';
import { sayCheck } from '../../../core/wording/procedure';
import { Choices, type Option } from '../../kit/Choices';
import { LinkRow, Page, Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { toast } from '../../kit/toast';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { DICE, GRIDS, WATCHES } from '../../shared/odds/dials';
import { act, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';

type RuleName = Exclude<keyof Rules, 'terrains' | 'paces' | 'checks' | 'activities'>;
type RuleOf<T> = { [K in RuleName]: T extends Rules[K] ? K : never }[RuleName];

const UNITS: Option<Rules['hexUnit']>[] = [
  { value: 'miles', label: 'miles' },
  { value: 'km', label: 'km' },
];
const SHARES = ['None', 'A twelfth', 'A sixth', 'A quarter', 'A third', 'Five twelfths', 'A half'].map(
  (label, value) => ({ value, label }),
);

function setting<K extends RuleName>(rule: K, value: Rules[K]): Request {
  return { type: 'editRules', fields: { [rule]: value } };
}

function choice<K extends RuleName>(rule: K): { value: Rules[K]; onChange(value: Rules[K]): Promise<boolean> } {
  return { value: view.rules.value[rule], onChange: (value) => act(setting(rule, value)) };
}

function number(rule: RuleOf<number>, label: string): JSX.Element {
  return <NumberField label={label} value={view.rules.value[rule]} command={(value) => setting(rule, value)} />;
}

function die(rule: RuleOf<number>, label: string): JSX.Element {
  return <Select label={label} options={DICE} {...choice(rule)} />;
}

function toggle(rule: RuleOf<boolean>, label: string, hint?: string): JSX.Element {
  const { value, onChange } = choice(rule);
  return <Switch label={label} hint={hint} checked={value} onChange={onChange} />;
}

function time(rule: 'dawn' | 'nightfall', label: string): JSX.Element {
  function command(text: string): Request | string {
    const minute = readTime(text);
    return minute === undefined ? 'Give a time of day, such as 06:00.' : setting(rule, minute);
  }
  return <TextField label={label} type="time" value={formatTime(view.rules.value[rule])} command={command} />;
}

export function RulesScreen(): JSX.Element {
  const { hexAcross, hexUnit, paces, travelHours, road, lost, checks } = view.rules.value;
  const area = (hexAcross ** 2 * ROOT3) / 2;
  const square = hexUnit === 'km' ? 'km²' : 'square miles';
  // A new key draws every field afresh, without the text and the error of a value that was refused.
  const [resets, setResets] = useState(0);

  async function reset(): Promise<void> {
    if (!(await act({ type: 'resetRules' }))) return;
    setResets(resets + 1);
    toast('The house rules are back to their defaults. Undo brings yours back.');
  }

  return (
    <Page title="House rules" parent={['campaign']}>
      <small>[R] is The Retired Adventurer’s rule, [W] the Westmarch posts’, and [H] our own default.</small>
      <Fragment key={resets}>
        <Section title="Searching">
          <Choices label="Search grid [R, W]" options={GRIDS} {...choice('grid')} />
          <div class="columns">
            {die('concealmentDie', 'Concealment die [R]')}
            {number('concealmentBonus', 'Added to it [R]')}
            {die('searchDie', 'Search die [R]')}
          </div>
          <LinkRow
            to={href('difficulty')}
            title="Tune the difficulty"
            hint="See what the grid, the watch and Concealment do"
          />
        </Section>
        <Section title="The clock">
          <Choices label="A watch [R]" options={WATCHES} {...choice('watchHours')} />
          <div class="columns">
            {time('dawn', 'Dawn [H]')}
            {time('nightfall', 'Nightfall [H]')}
            {number('travelHours', 'Hours of travel a day [H]')}
            {number('awakeHours', 'Warn at hours awake [H]')}
            {number('restHours', 'Hours in a night’s rest [H]')}
            {number('turnMinutes', 'Minutes in a turn [H]')}
          </div>
        </Section>
        <Section title="Travel">
          <div class="columns">
            {number('hexAcross', 'A hex across [W, R]')}
            <Choices label="Measured in" options={UNITS} {...choice('hexUnit')} />
          </div>
          <small>{`A hex is ${toTenths(area)} ${square}, and a triangle ${toTenths(area / 6)}.`}</small>
          <div class="columns">
            {paces.map(({ name, mp }, index) => (
              <NumberField
                key={name}
                label={`${name}: MP in ${travelHours} h [H]`}
                value={mp}
                command={(value) => ({ type: 'editPace', index, mp: value })}
              />
            ))}
            <NumberField
              label="MP saved by a road [H]"
              value={road.less}
              command={(less) => setting('road', { ...road, less })}
            />
          </div>
          <Switch
            label="Getting lost [H]"
            hint="A d6 against the hex being left, off the road."
            checked={lost !== 'never'}
            onChange={(on) => act(setting('lost', on ? 'hex' : 'never'))}
          />
          <LinkRow to={href('terrains')} title="Terrains" hint="MP, N and the chance of getting lost" />
        </Section>
        <Section title="Encounters">
          {checks.map((check, index) => (
            <Fragment key={check.name}>
              <Switch
                label={`${check.name} roll`}
                hint={sayCheck(check, view.rules.value)}
                checked={!check.off}
                onChange={(on) => act({ type: 'setCheck', index, check: { ...check, off: !on || undefined } })}
              />
              <Select
                label={`${check.name} die`}
                options={DICE}
                value={check.sides}
                onChange={(sides) => act({ type: 'setCheck', index, check: { ...check, sides } })}
              />
            </Fragment>
          ))}
          <div>
            {toggle('reaction', 'Roll reaction [H]')}
            {toggle('surprise', 'Roll surprise [H]')}
            {toggle('distance', 'Roll distance [H]')}
          </div>
        </Section>
        <Section title="Features">
          <Select label="Hexes with an obvious feature [R]" options={SHARES} {...choice('obviousTwelfths')} />
          <div class="columns">
            {number('sparseCap', 'Most in a sparse hex [R]')}
            {number('oneHiddenFrom', 'One hidden on a d6 from [H]')}
            {number('twoHiddenFrom', 'Two hidden from [H]')}
            {number('tamingN', 'Fortifying lowers N by [H]')}
            {number('featureCap', 'Specials revisit from [H]')}
          </div>
        </Section>
      </Fragment>
      <button type="button" onClick={reset}>
        Reset to the defaults
      </button>
    </Page>
  );
}
