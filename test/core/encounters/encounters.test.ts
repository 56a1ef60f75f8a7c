import { describe, expect, test } from 'vitest';
import { subsectionAt } from '../../../src/core/geometry/subsections';
import { smallPrint } from '../../../src/core/wording/encounter';
import { oneRow, withLog } from '../players/evening';
import { feature, inWoods } from '../scenes';

const now = { type: 'meetNow' };

function meeting(text, fields = {}, seed = 1) {
  const top = inWoods({ table: 'Test', ...fields }, seed);
  top.setTable({ name: 'Test', die: 'd1', rows: [{ low: 1, high: 1, text }] });
  return top;
}

/** The faces go to the tables, in order. The app rolls any further ones. */
function meetWith(top, faces) {
  top.setCampaign({ ownTableDice: true });
  let given = faces;
  while (top.try(now, given).status === 'asking') given = [...given, 1];
  return top.party.met.at(-1);
}

test('a creature comes with its number, what it is about, reaction, surprise and distance', () => {
  expect(meetWith(meeting('2d4 wolves'), [3, 4, 1, 1, 3, 4, 2, 3, 1, 2, 3, 4])).toMatchObject({
    who: '7 wolves',
    about: expect.stringMatching(/\w/),
    reaction: expect.stringMatching(/ \(7\)$/),
    surprise: 'party surprised',
    distance: '100 yards',
  });
});

test('the small print can be turned off', () => {
  const top = meeting('a boar');
  top.setRules({ reaction: false, surprise: false, distance: false });
  expect(top.play(now)[0].working).toBe('');
});

test('the local faction, once rolled, stays local', () => {
  const top = meeting('{Faction}');
  top.setTable({
    name: 'Factions',
    die: 'd2',
    rows: [1, 2].map((face) => ({ low: face, high: face, text: `guild ${face}` })),
  });
  expect([meetWith(top, [2]).who, meetWith(top, [1]).who]).toEqual(['guild 2', 'guild 2']);
});

test('a table that loops says so on the card, and the day goes on', () => {
  const top = meeting('{Test}');
  top.play({ type: 'explore', hours: 1 }, [1]);
  expect([top.time, top.party.met[0].who]).toEqual(['07:00', expect.stringContaining('Test → Test')]);
});

test('any part can be rerolled or edited, and the whole pinned to the hex', () => {
  const top = meeting('2d4 wolves');
  const { id, about } = meetWith(top, [1, 1]);
  top.play({ type: 'rerollEncounter', id, part: 'number' }, [4, 4]);
  top.play({ type: 'editEncounter', id, part: 'reaction', text: 'Fawning' });
  expect(top.party.met).toMatchObject([{ who: '8 wolves', about, reaction: 'Fawning' }]);
  top.play({ type: 'pinEncounter', id });
  expect(top.hex().features).toMatchObject([{ name: '8 wolves', status: 'found' }]);
});

describe('a Special', () => {
  const kindsIn = (top) => top.hex().features.map(({ kind, status }) => `${status} ${kind}`);
  const [S, L, W] = ['settlement', 'landmark', 'wonder'];

  test.each([
    ['civilized', [S, S, S, L]],
    ['borderlands', [S, S, L, L, undefined, W]],
    ['wilderlands', [S, S, S, W, W, L]],
  ])('in %s land turns up a found place', (wildness, places) => {
    places.forEach((kind, index) => {
      const top = meeting('{Special}', { wildness });
      expect(meetWith(top, [index + 1]).about).toBeUndefined();
      expect(kindsIn(top)).toEqual(kind ? [`found ${kind}`] : []);
    });
  });

  test('reveals the prepared wonder, and after that wonders are landmarks', () => {
    const top = meeting('{Special}', { features: [feature('Glass tree', 1, 8, { kind: W })] });
    expect(meetWith(top, [6]).who).toBe('Glass tree');
    meetWith(top, [6]);
    expect(kindsIn(top)).toEqual(['found wonder', 'found landmark']);
  });

  test('revisits a found feature once the hex has six', () => {
    const features = [1, 2, 3, 4, 5, 6].map((at) => feature(`Site ${at}`, at, 9, at === 4 ? { status: 'found' } : {}));
    const top = meeting('{Special}', { features });
    expect(meetWith(top, [1]).who).toBe('Back at Site 4');
    expect(top.hex().features).toEqual(features);
  });

  test('that is rerolled hides a revealed wonder again, as it was', () => {
    const wonder = feature('Walking tree', 1, 8, { kind: W, moves: true });
    const top = meeting('{Special}', { features: [wonder] });
    const { id } = meetWith(top, [6]);
    meeting('a hare').world.records.table.forEach(top.setTable);
    top.play({ type: 'rerollEncounter', id, part: 'who' });
    expect(top.hex().features).toEqual([wonder]);
  });

  test('that is rerolled takes its place back', () => {
    const top = meeting('{Landmark}');
    const { id, feature: first } = meetWith(top, []);
    top.play({ type: 'rerollEncounter', id, part: 'who' });
    expect(top.hex().features.map((place) => place.id === first)).toEqual([false]);
  });
});

test('what a row keeps for the referee goes to the small print, and never to the players', () => {
  const top = meeting('8 pilgrims. Referee: they are werewolves.');
  top.setTable({ name: 'What it is about', die: 'd1', rows: [{ low: 1, high: 1, text: 'singing' }] });
  expect(top.play(now)).toMatchObject([
    {
      text: '8 pilgrims, singing.',
      working: expect.stringContaining('Referee: They are werewolves.'),
      players: 'Met: 8 pilgrims.',
    },
  ]);
});

test('a pinned encounter tells the players who was met, and keeps what it is about for the referee', () => {
  const top = meeting('a pedlar. Referee: a spy.');
  top.play(now);
  const [{ id }] = top.party.met;
  top.play({ type: 'editEncounter', id, part: 'about', text: 'under a curse' });
  top.play({ type: 'pinEncounter', id });
  expect(top.hex().features).toMatchObject([{ name: 'A pedlar', description: '', notes: 'Under a curse. A spy.' }]);
});

test('a broken table’s message, which names tables, is not told to the players', () => {
  const top = meeting('{Test}');
  const [{ text, players }] = top.play(now);
  expect([text, players]).toEqual([expect.stringContaining('loop'), undefined]);
  const [{ id }] = top.party.met;
  expect(top.play({ type: 'editEncounter', id, part: 'who', text: 'a fox' })[0].players).toBe('Met: a fox');
});

test.each([
  [{ type: 'editEncounter', part: 'who', text: 'a fox' }, /^A fox/],
  [{ type: 'rerollEncounter', part: 'who' }, /^A hare/],
])('after %j an encounter keeps its time, and its place before the evening’s end', (correction, words) => {
  const top = meeting('a hare');
  const log = withLog(top);
  top.play(now);
  top.play({ type: 'passTime', by: 'hour' });
  top.play({ type: 'endEvening' });
  top.play({ ...correction, id: top.party.met[0].id });
  expect(log.events()).toMatchObject([
    { kind: 'encounter', time: 360, text: expect.stringMatching(words) },
    { kind: 'passed' },
    { kind: 'evening' },
  ]);
});

describe('a pinned encounter', () => {
  function pinned() {
    const top = meeting('a pedlar');
    top.setTable(oneRow('What it is about', 'lost'));
    top.play(now);
    const [before] = top.party.met;
    const events = top.play({ type: 'pinEncounter', id: before.id });
    return { top, before, events, id: before.id, which: { hex: top.party.hex, id: top.hex().features[0].id } };
  }

  test('keeps its small print, says nothing twice, and logs its d30', () => {
    const { top, before, events } = pinned();
    expect(smallPrint(top.party.met[0])).toBe(smallPrint(before));
    expect(top.hex().features).toMatchObject([{ name: 'A pedlar', description: '', notes: 'Lost.' }]);
    expect(events).toMatchObject([{ dice: [{ purpose: 'Place', sides: 30 }] }]);
  });

  test('is reworded on the hex too, except where the worksheet has been written on', () => {
    const { top, id, which } = pinned();
    top.play({ type: 'editEncounter', id, part: 'about', text: 'asleep' });
    expect(top.hex().features).toMatchObject([{ notes: 'Asleep.' }]);
    top.play({ type: 'editFeature', ...which, fields: { notes: 'Owes them gold' } });
    top.play({ type: 'editEncounter', id, part: 'who', text: 'a tinker. Referee: a spy' });
    expect(top.hex().features).toMatchObject([{ name: 'A tinker', notes: 'Owes them gold' }]);
  });

  test('leaves the hex when someone else is rolled, unless it has been written on', () => {
    const [plain, written] = [pinned(), pinned()];
    written.top.play({ type: 'editFeature', ...written.which, fields: { notes: 'Owes them gold' } });
    for (const { top, id } of [plain, written]) top.play({ type: 'rerollEncounter', id, part: 'who' });
    expect([plain.top.hex().features.length, written.top.hex().features.length]).toEqual([0, 1]);
  });
});

test('the d30 that places a Special is logged, and is the one-mile hex that it lies in', () => {
  const top = meeting('{Landmark}');
  const [{ dice }] = top.play(now);
  const face = subsectionAt(top.hex().features[0].point, 30);
  expect(dice.at(-1)).toEqual({ purpose: 'Place', sides: 30, face });
});

describe('what it is about', () => {
  function withMotives() {
    const top = meeting('');
    const rows = [
      { low: 1, high: 1, text: 'a bear', about: 'Bear aims' },
      { low: 2, high: 2, text: 'a pedlar', about: 'Pedlar aims' },
    ];
    top.setTable({ name: 'Test', die: 'd2', rows });
    top.setTable(oneRow('Bear aims', 'fishing'));
    top.setTable(oneRow('Pedlar aims', 'selling'));
    top.setRules({ reaction: false, surprise: false, distance: false });
    return top;
  }

  test('suits who is met, even after a reroll', () => {
    const top = withMotives();
    const { id, about } = meetWith(top, [1]);
    top.play({ type: 'rerollEncounter', id, part: 'who' }, [2]);
    expect([about, top.party.met[0].about]).toEqual(['fishing', 'selling']);
  });

  test('comes from the referee’s own table, if there is one', () => {
    const top = withMotives();
    top.setTable(oneRow('What it is about', 'singing'));
    expect(meetWith(top, [1]).about).toBe('singing');
  });
});

test('a landmark of the referee’s that stands in for a second wonder stays private when it is left off the hex', () => {
  const top = meeting('{Wonder}', { features: [feature('Well', 1, 0, { kind: 'wonder', status: 'found' })] });
  top.setTable(oneRow('Landmark', 'The vampire’s cairn', { place: 'landmark' }));
  const log = withLog(top);
  top.play(now);
  top.play({ type: 'leaveOff', id: top.party.met[0].feature });
  expect(log.story()).not.toContain('vampire');
  log.tickAll();
  expect(log.story()).toContain('vampire');
});

test.each([
  ['rerolled', ({ id }) => ({ type: 'rerollEncounter', id, part: 'who' })],
  ['left off', ({ feature }) => ({ type: 'leaveOff', id: feature })],
])('a note on a place that an encounter drew stays in the log, in private, when the place is %s', (_, command) => {
  const top = meeting('{Landmark}');
  const log = withLog(top);
  top.play(now);
  const [met] = top.party.met;
  top.play({ type: 'editFeature', hex: top.party.hex, id: met.feature, fields: { notes: 'The key is here.' } });
  expect(JSON.stringify(top.play(command(met)))).toContain('The key is here.');
  expect(top.hex(top.party.hex).features.map(({ id }) => id)).not.toContain(met.feature);
  log.tickAll();
  expect(log.story()).not.toContain('The key');
});
