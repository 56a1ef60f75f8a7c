import { describe, expect, test } from 'vitest';
import { subsectionAt } from '../../../src/core/geometry/subsections';
import { timesSearched } from '../../../src/core/hexes/searches';
import { feature, inWoods, kinds, NORTH, titles } from '../scenes';
import { tableTop } from '../table-top';

const search = { type: 'search' };
const of = (subsection, pcs = 4) => ({ ...search, parties: [{ pcs, subsection }] });
const statuses = (top) => top.hex().features.map(({ status }) => status);
const soon = { waiting: [{ id: 'w', due: 7 * 60 }] };

test('one roll finds every feature in the subsection whose CS it equals or beats', () => {
  const top = inWoods({ features: [feature('a', 2, 6), feature('b', 2, 7), feature('c', 2, 8), feature('d', 3, 4)] });
  top.play(of(2), [9, 3]);
  expect(statuses(top)).toEqual(['found', 'found', 'hidden', 'hidden']);
});

test('the die is rolled even where there is nothing, and the players cannot tell', () => {
  const empty = inWoods().play(of(2), [9, 1]);
  const missed = inWoods({ features: [feature('Cache', 2, 9)] }).play(of(2), [9, 1]);
  expect([titles(empty), titles(missed)]).toEqual([['Nothing here'], ['Stays hidden']]);
  expect(missed[0].players).toBe(empty[0].players);
});

test('one party covers six triangles in six watches', () => {
  const top = inWoods({ n: 0 });
  for (let watch = 0; watch < 6; watch++) top.play(search);
  expect([timesSearched(top.hex(), 6), top.hex().minutesSearched]).toEqual([[1, 1, 1, 1, 1, 1], 24 * 60]);
});

test('a real die that names a searched or taken subsection is rolled again', () => {
  const top = inWoods();
  top.play(of(1), [9, 1]);
  top.play({ ...search, parties: [{ pcs: 2 }, { pcs: 2, subsection: 3 }] }, [1, 3, 4, 9, 1, 1]);
  expect(timesSearched(top.hex(), 6)).toEqual([1, 0, 1, 1, 0, 0]);
});

test('with more search parties than subsections, the last doubles up', () => {
  const top = inWoods({ n: 0 });
  top.setParty({ pcs: 7 });
  top.play({ ...search, parties: Array.from({ length: 7 }, () => ({ pcs: 1 })) });
  expect(timesSearched(top.hex(), 6).toSorted()).toEqual([1, 1, 1, 1, 1, 2]);
});

test('moving content rolls once a watch, and stops when found', () => {
  const top = inWoods({ features: [feature('Outlaw', 1, 5, { moves: true })] });
  const parties = [
    { pcs: 2, subsection: 1 },
    { pcs: 2, subsection: 4 },
  ];
  top.play({ ...search, parties }, [6, 9, 6, 6]);
  expect([statuses(top), subsectionAt(top.hex().features[0].point, 6)]).toEqual([['hidden'], 6]);
  top.play({ ...search, parties }, [4, 9, 1, 3]);
  expect(top.hex().features).toMatchObject([{ status: 'found', moves: false }]);
});

describe('encounter checks', () => {
  test('one at the end of the watch comes together with the result', () => {
    const top = inWoods({ features: [feature('Barrow', 2, 5)] });
    expect(kinds(top.play(of(2), [3, 1]))).toEqual(['search', 'find', 'encounter']);
    expect([top.time, top.party.activity]).toEqual(['10:00', undefined]);
  });

  test('one search party meets it', () => {
    const top = inWoods();
    top.play({ ...search, parties: [{ pcs: 3 }, { pcs: 1 }] }, [2, 5, 1, 1, 1]);
    expect(['3 PCs in subsection 2', '1 PC in subsection 5']).toContain(top.party.met[0].by);
  });

  test('hourly ones interrupt it', () => {
    const top = inWoods();
    top.play({ ...of(2), checks: 'hourly' }, [9, 2]);
    expect(top.time).toBe('08:00');
    top.play({ type: 'continue' }, [9, 9, 1]);
    expect([top.time, timesSearched(top.hex(), 6)[1]]).toEqual(['10:00', 1]);
  });

  test('there may be none', () => {
    expect(
      inWoods()
        .play({ ...of(2), checks: 'none' }, [1])[0]
        .dice.map(({ purpose }) => purpose),
    ).toEqual(['Searched', 'Search']);
  });
});

test('a search goes on with the search parties that it began with', () => {
  const top = inWoods({ features: [feature('Barrow', 2, 9)] });
  top.setParty(soon);
  top.play(of(2), []);
  top.play({ type: 'editParty', fields: { pcs: 1 } });
  top.play({ type: 'continue' }, [9, 5]);
  expect(statuses(top)).toEqual(['found']);
});

describe('an unprepared hex', () => {
  test('keeps its content and CS from one search to the next', () => {
    const top = tableTop();
    expect(titles(top.play(search, [5, 2, 6, 9, 6]))).toEqual([expect.stringMatching(/^Rolled: /), 'Wrong spot']);
    expect(titles(top.play(search, [5, 9, 4]))).toEqual(['Stays hidden']);
    top.play(of(5), [9, 5]);
    expect(top.hex().features).toMatchObject([{ concealment: 9, status: 'found' }]);
  });

  test('holds no danger if it is safe', () => {
    for (let seed = 0; seed < 30; seed++) {
      const top = inWoods({ prepared: false, safe: true, n: 0 }, seed);
      top.play(search);
      expect(['wonder', 'landmark', 'settlement']).toContain(top.hex().features[0].kind);
    }
  });

  test('a search stopped early marks nothing, but its feature stays to be spotted', () => {
    const top = inWoods({ prepared: false, n: 0 });
    top.setHex(NORTH, { terrain: 'Settled', prepared: true });
    top.setParty(soon);
    top.play(search, [2, 2, 1]);
    top.play({ type: 'stop' }, []);
    expect([top.hex().searches, statuses(top)]).toEqual([undefined, ['hidden']]);
    top.play({ type: 'travel', to: NORTH }, []);
    top.play({ type: 'travel', to: '0101' }, []);
    expect([statuses(top), top.hex().looked]).toEqual([['found'], 4]);
  });
});

test('searches made on another grid leave the diagram', () => {
  const top = inWoods();
  top.play(of(2), [9, 1]);
  expect(timesSearched(top.hex(), 12)).toEqual(Array(12).fill(0));
});

describe('until found, or until dusk', () => {
  const until = { ...search, untilFound: true };

  test('ends at dusk', () => {
    const top = inWoods();
    top.play(until, [1, 9, 1, 2, 9, 1, 3, 9, 1]);
    expect([top.time, top.party.activity]).toEqual(['18:00', undefined]);
  });

  test('begun before dawn, it looks to the coming dusk', () => {
    const top = inWoods({ n: 0 });
    top.play({ type: 'setTime', day: 1, minute: 4 * 60 });
    top.play(until);
    expect(top.time).toBe('16:00');
  });

  test('stops at each encounter, and ends at a find', () => {
    const top = inWoods({ features: [feature('Barrow', 4, 5)] });
    top.play(until, [1, 2, 1]);
    expect([top.time, top.party.met.length]).toEqual(['10:00', 1]);
    top.play({ type: 'continue' }, [4, 9, 1]);
    expect([top.time, statuses(top), top.party.activity]).toEqual(['14:00', ['found'], undefined]);
  });
});

test('the card of a stopped search says what was done, and promises no more', () => {
  const top = inWoods();
  top.play({ type: 'search', parties: [{ pcs: 4, subsection: 1 }], checks: 'hourly' }, [9, 1]);
  top.play({ type: 'stop' });
  const [broken] = top.reader.get('card', top.party.id).events;
  expect(broken).toMatchObject({ title: 'Search broken off', working: 'After 2 hours in subsection 1' });
});
