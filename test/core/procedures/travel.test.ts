import { describe, expect, test } from 'vitest';
import { BUILT_IN_TERRAINS } from '../../../src/core/hexes/terrain';
import { feature, inWoods, kinds, NORTH, titles } from '../scenes';
import { tableTop } from '../table-top';

const north = { type: 'travel', to: NORTH };

function beside(terrain, fields = {}) {
  const top = inWoods();
  top.setHex(NORTH, { terrain, prepared: true, table: 'Hares', ...fields });
  return top;
}

function withRoad(top) {
  top.world.records.path.set('r', { id: 'r', kind: 'road', name: '', waypoints: ['01-02', '0103'] });
  return top;
}

test('the terrains’ numbers', () => {
  expect(BUILT_IN_TERRAINS.map(({ name, mp, n, checks, lost }) => [name, mp, n, checks, lost])).toEqual([
    ['Settled', 1, 1, false, 0],
    ['Plains', 1, 1, true, 1],
    ['Hills', 2, 2, true, 2],
    ['Woods', 2, 3, true, 2],
    ['Desert', 2, 2, true, 3],
    ['Swamp', 3, 3, true, 3],
    ['Jungle', 3, 4, true, 3],
    ['Mountains', 3, 3, true, 2],
    ['Water', 1, 1, true, 2],
  ]);
});

test.each([
  ['laden', 0, '14:00'],
  ['on foot', 1, '12:00'],
  ['riding', 2, '10:00'],
  ['fast', 3, '09:00'],
])('a Swamp is crossed %s', (_, pace, time) => {
  const top = beside('Swamp');
  top.setParty({ pace });
  top.play(north, [2, 3, 4]);
  expect(top.time).toBe(time);
});

test('a hex’s own numbers override its terrain’s, and time rounds to the minute', () => {
  const top = beside('Jungle', { n: 1, mp: 1 });
  top.play({ type: 'editPace', index: 1, mp: 7 });
  top.play(north, [6]);
  expect(top.time).toBe('07:09');
});

test.each([
  ['Woods', [2, 2, 2]],
  ['Plains', [2]],
])('a road through %s costs 1 MP', (terrain, faces) => {
  const top = withRoad(beside(terrain));
  top.play(north, faces);
  expect(top.time).toBe('08:00');
});

test('only a neighbour can be entered', () => {
  expect(inWoods().try({ type: 'travel', to: '0505' }).message).toBe('0505 is not next to 0101.');
});

test('a waiting encounter can be had now, or cancelled', () => {
  const top = beside('Woods');
  top.play(north, [1, 1, 2, 7, 8]);
  const [first, second] = top.party.waiting;
  expect(kinds(top.play({ type: 'meetNow', id: first.id }, []))).toEqual(['encounter']);
  top.play({ type: 'cancelWaiting', id: second.id }, []);
  expect([top.time, top.party.waiting, top.party.met.length]).toEqual(['10:00', [], 1]);
});

test('turning back takes the time already spent, and drops what was waiting', () => {
  const top = beside('Woods');
  top.play(north, [1, 1, 2, 4, 5]);
  expect(kinds(top.play({ type: 'turnBack' }, []))).toEqual(['travel']);
  expect(top.party).toMatchObject({
    hex: '0101',
    clock: 12 * 60,
    waiting: [],
    activity: undefined,
    crossing: undefined,
  });
  expect(top.try({ type: 'turnBack' }).status).toBe('refused');
});

test('placing the party rolls nothing, spots nothing and ends what was under way', () => {
  const top = beside('Woods');
  top.setHex('0800', { terrain: 'Hills', features: [feature('Tor', 1, 0)] });
  top.play(north, [1, 1, 2, 2, 5]);
  top.play({ type: 'placeParty', hex: '8,0' }, []);
  expect(top.party).toMatchObject({
    hex: '0800',
    clock: 7 * 60,
    waiting: [],
    activity: undefined,
    crossing: undefined,
  });
  expect([top.hex().features[0].status, top.hex().visited]).toEqual(['hidden', undefined]);
});

describe('a blank hex', () => {
  test('is asked about', () => {
    expect(tableTop().try(north)).toEqual({ status: 'asking', question: { asks: 'terrain', hex: NORTH } });
  });

  function entered(seed, fields = {}) {
    const top = tableTop({ seed });
    top.setHex(NORTH, fields);
    top.play(north, [], { [NORTH]: 'Settled' });
    return top.hex();
  }
  const seeds = Array.from({ length: 600 }, (_, seed) => seed);

  test('shows an obvious feature one time in three, and stays unprepared', () => {
    const hexes = seeds.map((seed) => entered(seed));
    const features = hexes.flatMap((hex) => hex.features);
    // Three standard deviations.
    expect(Math.abs(features.length - 200)).toBeLessThan(35);
    expect(features.every(({ concealment, status }) => concealment === 0 && status === 'found')).toBe(true);
    expect(hexes.some(({ prepared }) => prepared)).toBe(false);
  });

  test.each([{ notes: 'Mine' }, { name: 'Mine' }, { prepared: true }, { visited: true }])('but not if %j', (fields) => {
    expect(seeds.slice(0, 30).flatMap((seed) => entered(seed, fields).features)).toEqual([]);
  });
});

describe('getting lost', () => {
  function lostLand() {
    const top = beside('Settled');
    top.setRules({ lost: 'hex' });
    return top;
  }

  test('is rolled against the hex being left', () => {
    const top = lostLand();
    top.play(north, [3]);
    expect([top.party.hex, top.party.believed]).toEqual([NORTH, undefined]);
  });

  test.each([
    [3, '0000'],
    [4, '0200'],
  ])('a veer of %i leads to %s, whose terrain is asked for', (veer, hex) => {
    const top = lostLand();
    expect(top.try(north, [2, veer]).question).toEqual({ asks: 'terrain', hex });
    top.play(north, [2, veer], { [hex]: 'Settled' });
    expect([top.party.hex, top.party.believed, top.hex().seen]).toEqual([hex, NORTH, undefined]);
  });

  test('the believed hex moves as the party means to, until it is corrected', () => {
    const top = lostLand();
    top.play(north, [1, 6], { '0200': 'Settled' });
    top.play({ type: 'travel', to: '0201' }, [], { '0201': 'Settled' });
    expect(top.party.believed).toBe('0101');
    top.play({ type: 'findTheWay' }, []);
    expect([top.party.believed, top.hex('0200').seen, top.hex('0201').seen]).toEqual([undefined, true, true]);
  });

  test('turning back from the first wrong hex leaves nothing off the map', () => {
    const top = lostLand();
    top.setHex('0200', { terrain: 'Plains', table: 'Hares', features: [feature('Tor', 1, 0)] });
    top.play(north, [1, 6, 1, 2]);
    expect(top.hex().features[0].astray).toBe(true);
    top.play({ type: 'turnBack' }, []);
    expect([top.party.believed, top.hex('0200').features[0].astray]).toEqual([undefined, undefined]);
  });

  test('removing a lost party leaves nothing off the map', () => {
    const top = lostLand();
    top.setHex('0200', { terrain: 'Settled', features: [feature('Tor', 1, 0)] });
    top.play(north, [1, 6]);
    const { id } = top.party;
    top.play({ type: 'addParty' });
    top.play({ type: 'removeParty', id });
    expect([top.hex('0200').seen, top.hex('0200').features[0].astray]).toEqual([true, undefined]);
  });

  test('never on a road', () => {
    expect(withRoad(lostLand()).play(north, [])[0].hex).toBe(NORTH);
  });
});

describe('a journey', () => {
  const route = ['0102', '0103', '0104'];
  function southward(fields = {}) {
    const top = inWoods();
    for (const label of route)
      top.setHex(label, { terrain: 'Settled', prepared: true, table: 'Hares', ...fields[label] });
    return top;
  }

  test('stops for a find and for an encounter', () => {
    const top = southward({ '0102': { features: [feature('Mill', 1, 0)] }, '0103': { checks: true } });
    expect(titles(top.play({ type: 'journey', route }, []))).toContain('Spotted: Mill');
    expect([top.time, top.party.hex]).toEqual(['06:00', '0102']);
    expect(kinds(top.play({ type: 'continue' }, [1, 8]))).toContain('encounter');
    expect([top.time, top.party.hex]).toEqual(['10:00', '0103']);
    top.play({ type: 'continue' }, []);
    expect([top.time, top.party.hex, top.party.activity]).toEqual(['12:00', '0104', undefined]);
  });

  test('stops when the day’s travel is done, and is taken up after a night', () => {
    const top = southward({ '0102': { mp: 3 }, '0103': { mp: 2 } });
    top.play({ type: 'journey', route }, []);
    expect([top.time, top.party.hex]).toEqual(['14:00', '0103']);
    top.play({ type: 'rest', until: 'dawn' }, [9]);
    top.play({ type: 'journey' }, []);
    expect([top.time, top.party.hex]).toEqual(['10:00', '0104']);
  });
});

test('each die of a run says which it is', () => {
  const top = beside('Woods');
  const noteAfter = (...faces) => top.try(north, faces).question.die.note;
  expect([noteAfter(), noteAfter(1), noteAfter(1, 5, 1, 3)]).toEqual(['1 of 3.', '2 of 3.', '2 of 2.']);
  expect(noteAfter(1, 5, 5)).toBeUndefined();
});
