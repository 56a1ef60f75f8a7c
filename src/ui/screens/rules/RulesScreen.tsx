import { Plus, Trash2 } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toTenths } from '../../../core/common/words';
import { ROOT3 } from '../../../core/geometry/hex';
import type { Rules } from '../../../core/records/rules';
import { sayRoad } from '../../../core/wording/procedure';
import { Choices, type Option } from '../../kit/Choices';
import { LinkRow, Page } from '../../kit/Page';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { toast } from '../../kit/toast';
import { Fold } from '../../shared/forms/Fold';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { GRIDS, WATCHES } from '../../shared/odds/dials';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { Checks } from './Checks';
import { choice, die, number, setting, time, toggle } from './dials';
import { ProcedureChoice } from './ProcedureChoice';
import { ProcedureFile } from './ProcedureFile';
import './rules.css';

const UNITS: Option<Rules['hexUnit']>[] = [
  { value: 'miles', label: 'miles' },
  { value: 'km', label: 'km' },
];
const numbered = (label: string, value: number): Option<number> => ({ value, label });
const SHARES = ['None', 'A twelfth', 'A sixth', 'A quarter', 'A third', 'Five twelfths', 'A half'].map(numbered);
const SIGHTS = ['Its own hex', 'One hex', 'Two hexes'].map(numbered);

/** The marks are those of Hexwatch's own procedure, so a number that another procedure has set shows none. */
function marked(hint: string, mark = 'H'): string {
  return view.rules.value.procedureName === 'Hexwatch' ? `${hint} [${mark}]` : hint;
}

function Clock(): JSX.Element {
  return (
    <>
      <Choices label="A watch" hint={marked('A search takes one.', 'R')} options={WATCHES} {...choice('watchHours')} />
      <TextField
        label="Names of the watches"
        hint="From dawn, with commas between. Without names, they are numbered."
        value={view.rules.value.watchNames.join(', ')}
        command={(text) => setting('watchNames', text.match(/[^,\s]([^,]*[^,\s])?/g) ?? [])}
      />
      <div class="columns">
        {time('dawn', 'Dawn', marked('The day begins.'))}
        {time('nightfall', 'Nightfall', marked('It is dark until dawn.'))}
        {number('awakeHours', 'Warn at hours awake', marked('Play says they are tired.'))}
        {number('restHours', 'Hours in a night’s rest', marked('It starts a new count.'))}
        {number('turnMinutes', 'Minutes in a turn', 'Inside a site. [H]')}
      </div>
    </>
  );
}

function Travel(): JSX.Element {
  const rules = view.rules.value;
  const { hexAcross, hexUnit, paces, travelHours, road } = rules;
  const area = (hexAcross ** 2 * ROOT3) / 2;
  const square = hexUnit === 'km' ? 'km²' : 'square miles';

  function roadField(part: keyof typeof road, label: string, hint: string): JSX.Element {
    return (
      <NumberField
        {...{ label, hint }}
        value={Math.round(road[part] * 1000) / 1000}
        command={(value) => setting('road', { ...road, [part]: value })}
      />
    );
  }

  return (
    <>
      <div class="columns">
        {number(
          'hexAcross',
          'A hex across',
          marked(`${toTenths(area)} ${square}; a triangle is ${toTenths(area / 6)}.`, 'W, R'),
        )}
        <Choices label="Measured in" options={UNITS} {...choice('hexUnit')} />
        {number('travelHours', 'Hours of travel a day', marked('Then it is time to camp.'))}
        {number('darkTimes', 'Cost in the dark, times', marked('If begun at night.'))}
        {roadField('times', 'Share of the cost by road', marked('1 is all, and 0.5 is half.'))}
        {roadField('less', 'MP saved by a road', marked('Taken off after that.'))}
        {sayRoad(rules) && roadField('least', 'Least MP by road', marked('A road saves no further.'))}
      </div>
      <fieldset class="field">
        <legend>Paces</legend>
        {paces.map(({ name, mp }, index) => (
          <div key={index} class="rules-clause">
            <TextField
              label={`Name of pace ${index + 1}`}
              hideLabel
              value={name}
              command={(text) => (text.trim() ? { type: 'editPace', index, name: text } : 'A pace needs a name.')}
            />
            <NumberField
              label={`${name}: MP in ${travelHours} h`}
              hideLabel
              value={mp}
              command={(value) => ({ type: 'editPace', index, mp: value })}
            />
            MP
            <button
              type="button"
              class="icon quiet"
              aria-label={`Remove ${name}`}
              disabled={paces.length === 1}
              onClick={() => act({ type: 'removePace', index })}
            >
              <Trash2 />
            </button>
          </div>
        ))}
        <small>{marked(`The movement points (MP) that a party spends in ${travelHours} h of travel.`)}</small>
      </fieldset>
      <button type="button" onClick={() => act({ type: 'addPace', name: `Pace ${paces.length + 1}`, mp: 4 })}>
        <Plus /> Add a pace
      </button>
    </>
  );
}

export function RulesScreen(): JSX.Element {
  const rules = view.rules.value;
  // A new key draws every field afresh, without the text and the error of a value that was refused.
  const [resets, setResets] = useState(0);

  async function reset(): Promise<void> {
    if (!(await act({ type: 'resetRules' }))) return;
    setResets(resets + 1);
    toast('The house rules are back to their defaults. Undo brings yours back.');
  }

  function fold(title: string, hint: string, ...dials: (JSX.Element | false)[]): JSX.Element {
    return (
      <Fold {...{ title, hint }}>
        <Fragment key={resets}>{dials}</Fragment>
      </Fold>
    );
  }

  return (
    <Page title="House rules" parent={['campaign']}>
      <ProcedureChoice />
      <Checks />
      <div class="panel">
        {fold('The clock', `watches of ${rules.watchHours} h`, <Clock />)}
        {fold('Travel', 'paces, roads and darkness', <Travel />)}
        {fold(
          'Searching',
          'the grid and its dice',
          <Choices label="Search grid" hint="A hex’s subsections. [R, W]" options={GRIDS} {...choice('grid')} />,
          <div class="columns">
            {die('concealmentDie', 'Concealment die', 'How well a thing hides. [R]')}
            {number('concealmentBonus', 'Added to it', 'The sum is its score. [R]')}
            {die('searchDie', 'Search die', 'The PCs are added. [R]')}
          </div>,
        )}
        {fold(
          'Encounters',
          'what else is rolled',
          toggle('reaction', 'Roll reaction', 'How they take to the party. [H]'),
          toggle('surprise', 'Roll surprise', 'Who is caught unawares. [H]'),
          toggle('distance', 'Roll distance', 'How far off they are. [H]'),
        )}
        {fold(
          'Features',
          'how hexes are stocked',
          <Select
            label="Hexes with an obvious feature"
            hint="When they are stocked as sparse. [R]"
            options={SHARES}
            {...choice('obviousTwelfths')}
          />,
          <div class="columns">
            {number('sparseCap', 'Most in a sparse hex', 'Obvious and hidden. [R]')}
            {number('oneHiddenFrom', 'One hidden on a d6 from', '7 is never. [H]')}
            {number('twoHiddenFrom', 'Two hidden from', 'On the same d6. [H]')}
            {number('featureCap', 'Specials revisit from', 'Features in the hex. [H]')}
            {numbersInUse(rules).n && number('tamingN', 'Fortifying lowers N by', 'N is the encounter number. [H]')}
          </div>,
        )}
        {fold(
          'The players’ map',
          'how far they see',
          <Choices
            label="How far the party sees"
            hint="The land that joins the players’ map as the party goes. [H]"
            options={SIGHTS}
            {...choice('sight')}
          />,
        )}
        {fold('Share the procedure', 'as a file', <ProcedureFile />)}
      </div>
      <div class="panel stack">
        <LinkRow to={href('terrains')} title="Terrains" hint="What each costs to cross, and what is met there" />
        <LinkRow
          to={href('difficulty')}
          title="Tune the difficulty"
          hint="See what the grid, the watch and Concealment do"
        />
      </div>
      <button type="button" onClick={reset}>
        Reset to the defaults
      </button>
      <small>[R] is The Retired Adventurer’s rule, [W] the Westmarch posts’, and [H] our own default.</small>
    </Page>
  );
}
