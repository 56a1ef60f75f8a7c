import { describe, expect, test } from 'vitest';
import { playerView } from '../../../src/core/players/player-view';
import { camp, doing, go, into, now, refereeDice, south, stop, told, under } from '../presets';
import { feature } from '../scenes';

const hour = { type: 'passTime', by: 'hour' };
const explore = (hours) => ({ type: 'explore', hours });
const bell = (minutes) => ({ type: 'addTimer', name: 'Bell', when: { minutes } });
const asked = (top, command, faces = []) => top.try(command, faces).question?.die.purpose;

describe('a check thrown every so often', () => {
  test('carries its count from one activity to the next', () => {
    const top = under('Knave 2e');
    top.play(explore(1), []);
    const [checked] = top.play({ type: 'rest', until: 'watch' }, [6]);
    expect([checked.facts.kind, checked.time]).toEqual(['checked', 10 * 60]);
  });

  test('counts no minute in a safe hex, or at rest in a base', () => {
    const top = under('Knave 2e');
    top.setHex(south(0), { safe: true });
    top.play(explore(7), []);
    top.setHex(south(0), { safe: false, fortified: true });
    top.play(camp, []);
    top.play(explore(3), []);
    expect(asked(top, explore(1))).toBe('Hazard');
  });

  test('keeps its count when the clock is set', () => {
    const top = under('Knave 2e');
    top.play(explore(3), []);
    top.play({ type: 'setTime', day: 5, minute: 600 }, []);
    expect(asked(top, explore(1))).toBe('Hazard');
  });

  test('is fed by turning back', () => {
    const top = under('Knave 2e', ['Plains', 'Plains']);
    top.play(bell(180));
    top.play(into(1), []);
    expect(refereeDice(top.play({ type: 'turnBack' }, [6]))).toEqual(['Hazard 6']);
  });

  test('starts from nothing at each order if it is marked afresh, but not on Continue', () => {
    const [stopped, continued] = [under('Hexwatch'), under('Hexwatch')];
    for (const top of [stopped, continued]) {
      top.play(bell(30));
      top.play(explore(1), []);
    }
    continued.play(go, [10]);
    stopped.play(bell(45));
    stopped.play(explore(1), []);
    expect([continued.time, stopped.time]).toEqual(['07:00', '07:15']);
  });

  test('may have a name that every object has', () => {
    const top = under('Knave 2e');
    top.play({ type: 'setCheck', index: 0, check: { ...top.reader.rules.checks[0], name: 'constructor' } });
    expect(refereeDice(top.play(explore(4), [6]))).toEqual(['constructor 6']);
  });
});

describe('a check thrown once a day or watch', () => {
  test('stays owed through a safe hex and time by hand, and reads the hex where it is thrown', () => {
    const top = under('Dolmenwood', ['Plains', 'Plains', 'Swamp']);
    top.setRules({ lost: 'never' });
    top.setHex(south(1), { safe: true });
    top.play(hour, []);
    top.play(into(1), []);
    top.play(into(2), [3, 12]);
    expect(top.party.waiting).toMatchObject([{ due: 20 * 60, follows: true }]);
  });

  test('lapses when its period ends', () => {
    const top = under('Mausritter');
    top.play({ type: 'passTime', by: 'watch' }, []);
    top.play(explore(6), []);
    expect(asked(top, explore(1))).toBe('Encounter');
  });

  test('is owed after the clock is set only in another period', () => {
    const top = under('B/X');
    top.play(explore(1), [6]);
    top.play({ type: 'setTime', day: 1, minute: 20 * 60 });
    top.play(explore(1), []);
    top.play({ type: 'setTime', day: 2, minute: 20 * 60 });
    expect(asked(top, explore(1))).toBe('Wandering');
  });

  test('is not asked for until its minute comes', () => {
    const top = under('B/X', ['Woods']);
    top.play(camp, [6]);
    expect(now(top)).toBe('Day 2, 06:00');
  });

  test('keeps its mark when it is renamed', () => {
    const top = under('B/X');
    top.play(explore(1), [6]);
    top.play({ type: 'setCheck', index: 0, check: { ...top.reader.rules.checks[0], name: 'Monsters' } });
    expect(top.try(explore(1), []).status).toBe('done');
  });
});

test('resting at a site throws nothing', () => {
  const top = under('Knave 2e');
  top.play({ type: 'enterSite', name: 'Crypt' });
  top.play(camp, []);
  expect(now(top)).toBe('Day 2, 06:00');
});

test('a search’s own choice leaves alone a check that watches more than searching', () => {
  const top = under('Knave 2e');
  expect(asked(top, { type: 'search', checks: 'none', parties: [{ pcs: 4, subsection: 1 }] })).toBe('Hazard');
});

describe('outcomes', () => {
  test('a sign keeps its Special off the map until it is met', () => {
    const top = under('Knave 2e');
    top.setTable({ name: 'In Plains', die: 'd2', rows: [{ low: 1, high: 2, text: '{Landmark}' }] });
    const [sign] = top.play(explore(4), [5]).filter(({ kind }) => kind === 'event');
    expect([top.hex().features, sign.players]).toEqual([[], 'Came across signs of something']);
    top.play(explore(4), [1]);
    expect(sign.facts.who.toLowerCase()).toContain(top.hex().features[0].name.toLowerCase());
    expect(top.party.sign).toBeUndefined();
  });

  test('new weather is rolled if the campaign has weather', () => {
    const top = under('Knave 2e');
    top.play({ type: 'editCalendar', fields: { weather: true } });
    const events = top.play(explore(8), [4]);
    expect(events.filter(({ kind }) => kind === 'weather')).toMatchObject([{ time: 600 }]);
    expect(top.time).toBe('10:00');
  });

  test('a find reveals the lowest CS first', () => {
    const top = under('Cairn 2e');
    top.setHex(south(0), { features: [feature('Vault', 1, 9), feature('Well', 2, 6)] });
    top.play(doing('Explore'), [6]);
    expect(top.hex().features.map(({ status }) => status)).toEqual(['hidden', 'found']);
  });

  test('a find in an unprepared hex rolls something to find, once', () => {
    const top = under('Dolmenwood');
    top.setHex(south(0), { prepared: false });
    expect(top.play(doing('Search'), [6]).at(-1).facts).toMatchObject({ kind: 'found', added: true });
    expect(top.play(doing('Search'), []).at(-1).facts.kind).toBe('nothingToFind');
  });

  test('rations with no supply to add to are only shown, and a stopped activity gives none', () => {
    const top = under('Mausritter');
    top.play(bell(60));
    expect(told(top.play(doing('Forage'), [6]))).toEqual([]);
    top.play(stop);
    expect(top.play(doing('Forage'), [3]).at(-1)).toMatchObject({ title: 'Gained 3 rations' });
    expect([top.time, top.party.supplies]).toEqual(['13:00', []]);
  });

  test('text rolls its dice and tables, and follows a table that is renamed', () => {
    const top = under('Hexwatch');
    top.setTable({ name: 'Birds', die: 'd2', rows: [{ low: 1, high: 2, text: 'crows' }] });
    top.play({ type: 'setActivity', activity: { name: 'Look up', length: 10, text: '3d1 {Birds}' } });
    top.play({ type: 'renameTable', name: 'Birds', to: 'Fowl' });
    expect(top.play(doing('Look up'), []).at(-1).text).toBe('3 crows');
  });
});

describe('a crossing', () => {
  test('takes twice as long if it is begun in Knave’s dark', () => {
    const top = under('Knave 2e', ['Plains', 'Plains']);
    top.play({ type: 'setTime', day: 1, minute: 18 * 60 });
    expect(top.play(into(1), [6, 6])[0].working).toBe('8 hours in the dark');
    expect(top.time).toBe('02:00');
  });

  function spentInSwamp() {
    const top = under('Cairn 2e', ['Plains', 'Plains', 'Swamp']);
    top.play(into(1), []);
    const events = top.play(into(2), [6]);
    events.push(...top.play(go, [6]));
    expect([top.time, events.at(-1).facts]).toMatchObject(['22:00', { kind: 'daySpent', owed: 240 }]);
    return top;
  }

  test('that is long offers camp when the day’s travel is spent, and is finished next day', () => {
    const top = spentInSwamp();
    top.play(camp, [6]);
    top.play({ type: 'finishCrossing' }, []);
    expect([now(top), top.party.crossing]).toEqual(['Day 2, 10:00', undefined]);
  });

  test('that is long can be pushed on with', () => {
    const top = spentInSwamp();
    top.play(go, []);
    expect([top.time, top.party.crossing]).toEqual(['02:00', undefined]);
  });
});

describe('a timer', () => {
  const rung = (events) => events.filter(({ kind }) => kind === 'timer');

  test('repeats and rolls its table each time', () => {
    const top = under('Hexwatch');
    top.setTable({ name: 'Tides', die: 'd2', rows: [{ low: 1, high: 2, text: 'High water' }] });
    top.play({ ...bell(30), every: 90, table: 'tides' });
    const events = [1, 2, 3].flatMap(() => top.play({ type: 'passTime', by: 'watch' }));
    expect(rung(events)).toMatchObject([390, 480, 570].map((time) => ({ time, text: 'High water' })));
  });

  test('is among the uses of its table, as is a check that calls it', () => {
    const top = under('Hexwatch');
    top.setTable({ name: 'Tides', die: 'd2', rows: [{ low: 1, high: 2, text: 'High water' }] });
    top.play({ ...bell(30), table: 'Tides' });
    top.play({
      type: 'setCheck',
      check: { name: 'Shore', when: 'camp', sides: 6, rows: [{ upTo: 1, text: '{Tides}' }] },
    });
    expect(top.try({ type: 'deleteTable', name: 'Tides' }).message).toContain(
      'the house rule “Shore” and the timer “Bell”',
    );
  });

  test('rings once if the clock is set past many of its times, and keeps its rhythm', () => {
    const top = under('Hexwatch');
    top.play({ ...bell(60), every: 60 });
    expect(rung(top.play({ type: 'setTime', day: 1, minute: 12 * 60 + 30 }))).toHaveLength(1);
    expect(top.party.timers).toMatchObject([{ due: 13 * 60 }]);
  });

  test.each([{ every: 0 }, { table: 'No such' }])('with %j is refused', (fields) => {
    expect(under('Hexwatch').try({ ...bell(60), ...fields }).status).toBe('refused');
  });
});

test.each([
  [0, 1],
  [1, 7],
  [2, 19],
])('a party that sees %i hexes away puts %i on the players’ map', (sight, hexes) => {
  const top = under('Hexwatch');
  for (let column = 10; column < 20; column++) {
    for (let row = 10; row < 20; row++) top.setHex(`${column}${row}`, { terrain: 'Plains' });
  }
  top.play({ type: 'editRules', fields: { sight } });
  top.play({ type: 'placeParty', hex: '1515' });
  expect(playerView(top.reader).hexes.filter(({ label }) => label !== south(0))).toHaveLength(hexes);
});
