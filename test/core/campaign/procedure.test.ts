import { describe, expect, test } from 'vitest';
import { ownNumbers, procedureOf } from '../../../src/core/campaign/change-procedure';
import { defaultRules } from '../../../src/core/campaign/new-campaign';
import { PRESETS } from '../../../src/core/campaign/presets';
import { procedureFaults } from '../../../src/core/campaign/procedure-faults';
import { sayCheck, sayOwnActivity } from '../../../src/core/wording/procedure';
import { procedureQueries } from '../../../src/worker/queries/procedure';
import { undoChanges } from '../changes';
import { into, PRESET_NAMES, south, under } from '../presets';

const choose = (name) => ({ type: 'choosePreset', name });
const ask = (top, name, details = {}) => procedureQueries[name]({ world: top.reader }, details);
const CHECK = {
  name: 'Patrol',
  when: { every: 'watch' },
  during: ['travel'],
  sides: 6,
  rows: [{ upTo: 2, does: 'encounter' }],
};

test('a new campaign has the first preset', () => {
  expect(procedureOf(defaultRules())).toEqual(PRESETS[0].procedure);
});

test.each(PRESET_NAMES)('%s goes through a file unchanged, and knows when it has been edited', (name) => {
  const [top, other] = [under(name), under('Knave 2e')];
  expect(ask(top, 'procedure').isEdited).toBe(false);
  top.play({ type: 'setCheck', check: CHECK });
  const { procedure, isEdited } = ask(top, 'procedure');
  other.play({ type: 'importProcedure', procedure: JSON.parse(JSON.stringify(procedure)) });
  expect([isEdited, other.reader.rules]).toEqual([true, top.reader.rules]);
});

describe('changing the procedure', () => {
  test('stops every party and clears its tallies, but keeps its clock, what waits and what is owed', () => {
    const top = under('B/X', ['Plains', 'Swamp']);
    top.play({ type: 'addTimer', name: 'Bell', when: { minutes: 60 } });
    top.play(into(1), [6, 1, 12, 6]);
    const { clock, waiting, crossing } = top.party;
    const before = structuredClone(top.world.records);
    const { changes } = top.try(choose('Dolmenwood'));
    expect([top.party.clock, top.party.waiting, top.party.crossing]).toEqual([clock, waiting, crossing]);
    expect([top.party.activity, top.party.lastThrown, top.party.lostRolledOn]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    undoChanges(top.world.records, changes);
    expect(top.world.records).toEqual(before);
  });

  test.each([
    ['Knave 2e', 'Riding'],
    ['Dolmenwood', 'Riding'],
    ['Cairn 2e', 'On foot'],
  ])('to %s leaves a riding party %s, and a new one on foot', (name, pace) => {
    const top = under('Hexwatch');
    const paceNow = () => top.reader.rules.paces[top.party.pace].name;
    top.play({ type: 'editParty', fields: { pace: 2 } });
    top.play(choose(name));
    expect(paceNow()).toBe(pace);
    top.play({ type: 'addParty' });
    expect(paceNow()).toBe('On foot');
  });

  test('moves a custom terrain’s numbers only where they matched, and offers to clear the rest', () => {
    const top = under('Hexwatch');
    const { terrains } = top.reader.rules;
    const fen = () => top.reader.rules.terrains.at(-1);
    top.setRules({ terrains: [...terrains, { ...terrains.find(({ name }) => name === 'Swamp'), name: 'Fen', n: 5 }] });
    top.setHex(south(0), { mp: 7 });
    top.play(choose('Dolmenwood'));
    expect([fen(), top.hex().mp]).toMatchObject([{ mp: 4, n: 5 }, 7]);
    expect(ownNumbers(top.reader)).toEqual({ terrains: ['Fen'], hexes: [south(0)] });
    top.play({ type: 'clearOwnNumbers' });
    expect([fen().n, ownNumbers(top.reader)]).toEqual([3, { terrains: [], hexes: [] }]);
  });

  test('back to the defaults brings back Hexwatch’s terrains too', () => {
    const top = under('Dolmenwood');
    top.play({ type: 'resetRules' });
    expect([top.reader.rules, top.party.pace]).toEqual([defaultRules(), 1]);
  });
});

describe('a faulty check is refused, and the fault names its field', () => {
  test.each([
    [{ count: 0 }, 'count', 'The number of dice must be'],
    [{ sides: 0 }, 'sides', 'A die’s sides must be'],
    [{ when: { every: 0 } }, 'when', 'A period, in minutes, must be'],
    [{ when: { every: 1 } }, 'when', 'dice in a day, and the limit is 1,000'],
    [{ rows: [{ upTo: 7, does: 'encounter' }] }, 'rows.0.upTo', 'A d6 has no 7.'],
    [
      {
        rows: [
          { upTo: 2, does: 'sign' },
          { upTo: 2, does: 'encounter' },
        ],
      },
      'rows.1.upTo',
      'already take',
    ],
    [{ rows: [{ upTo: 1, does: { rations: 'lots' } }] }, 'rows.0.does.rations', ''],
    [{ rows: [{ upTo: 1, does: { find: 0 } }] }, 'rows.0.does', 'The number of finds must be'],
    [{ rows: [] }, 'rows', 'at least one face'],
    [{ during: [] }, 'during', 'Choose what the party is doing'],
    [{ during: ['Sail'] }, 'during', 'no such activity'],
    [{ during: ['site'] }, 'rows.0.does', 'does not suit a site'],
    [{ watches: [7] }, 'watches', 'a day has 6'],
    [{ name: 'night' }, 'name', 'already a check'],
    [{ name: ' ' }, 'name', 'needs a name'],
  ])('%j', (fields, path, words) => {
    const top = under('Hexwatch');
    const check = { ...CHECK, ...fields };
    const { faults } = ask(top, 'procedurePreview', { checks: [...top.reader.rules.checks, check] });
    expect(faults.at(-1)).toEqual({
      path: expect.stringContaining(`checks.4.${path}`),
      message: expect.stringContaining(words),
    });
    expect(top.try({ type: 'setCheck', check })).toMatchObject({
      status: 'refused',
      message: expect.stringContaining(words),
    });
  });
});

test.each([null, 'text', [], {}, { ...PRESETS[1].procedure, checks: 3 }, { ...PRESETS[1].procedure, terrains: {} }])(
  'a damaged procedure changes nothing (%#)',
  (procedure) => {
    expect(procedureFaults(procedure)).not.toEqual([]);
    expect(under('Hexwatch').try({ type: 'importProcedure', procedure })).toEqual({
      status: 'refused',
      message: expect.not.stringContaining('Invalid'),
    });
  },
);

test('checks follow an activity that is renamed, and keep one that they depend on', () => {
  const top = under('B/X');
  top.play({ type: 'setActivity', index: 0, activity: { name: 'Stalk', length: 480 } });
  expect(top.reader.rules.checks[2].during).toEqual(['Stalk']);
  expect(top.try({ type: 'removeActivity', index: 0 }).message).toContain('“Game” is thrown only during Stalk');
});

test.each([
  ['Hexwatch', 1 - (5 / 6) ** 6 * 0.7],
  ['B/X', 2 / 6],
  ['Cairn 2e', 1 - (5 / 6) ** 3],
  ['Mausritter', 1 - (5 / 6) ** 2],
  ['Knave 2e', 1 - (5 / 6) ** 6],
  ['Dolmenwood', 1 - (4 / 6) ** 2],
])('the chance of an encounter in a day in Woods under %s', (name, chance) => {
  const { dayChances } = ask(under(name), 'procedurePreview');
  expect(dayChances.find(({ terrain }) => terrain === 'Woods').chance).toBeCloseTo(chance, 12);
});

test('checks and activities read as sentences', () => {
  const { procedure: mice } = PRESETS[3];
  expect(sayCheck(CHECK, mice)).toBe('Every watch of travel, roll d6; on 1–2, an encounter.');
  expect(sayCheck(mice.checks[0], mice)).toBe(
    'Once in the Morning watch and once in the Evening watch, roll d6; on 1, an encounter after 1d12−1 hours; on 2, a sign.',
  );
  expect(sayOwnActivity(mice.activities[0])).toBe('Forage takes a watch. Result: 1d3 rations.');
});
