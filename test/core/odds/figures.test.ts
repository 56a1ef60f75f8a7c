import { describe, expect, test } from 'vitest';
import { defaultRules } from '../../../src/core/campaign/new-campaign';
import { advise } from '../../../src/core/odds/advisor';
import { curveOf, daysToShow, watchesADay } from '../../../src/core/odds/difficulty';
import { activityChance, crossingChance } from '../../../src/core/odds/encounters';
import { lazybonesOdds } from '../../../src/core/odds/lazybones';
import { findChance, missedChance, unfoundOdds } from '../../../src/core/odds/unfound';
import { groundHere } from '../../../src/core/procedures/checks';
import { markSplit } from '../../../src/core/procedures/splits';
import { checksWithDice } from '../house-checks';
import { inWoods } from '../scenes';

const rules = defaultRules();
const searched = (triangles, times = 1, pcs = 4) =>
  Array.from({ length: triangles }, (_, index) => ({ grid: 6, subsection: index + 1, pcs, times }));
const missed = (history, moving = false) => missedChance(unfoundOdds({ prepared: true, ...history }, rules, moving));
const apart = (sizes) => sizes.map((pcs, index) => ({ pcs, subsection: index + 1 }));

test.each([
  [1, 5 / 18, 0],
  [2, 5 / 12, 0],
  [3, 7 / 12, 0],
  [4, 13 / 18, 1 / 6],
  [5, 5 / 6, 1 / 3],
  [6, 11 / 12, 1 / 2],
  [7, 35 / 36, 2 / 3],
  [8, 1, 5 / 6],
])('%i PCs against CS 1d6+3: a search of the right subsection, and the look on entry', (pcs, beats, spots) => {
  expect(1 - missed({ searches: searched(6, 1, pcs) })).toBeCloseTo(beats, 12);
  expect(1 - missed({ looked: pcs })).toBeCloseTo(spots, 12);
  expect(lazybonesOdds(pcs, false, rules).found).toBeCloseTo(beats / 6, 12);
});

test('a first lazybones roll', () => {
  expect(lazybonesOdds(4, false, rules)).toEqual({
    found: expect.closeTo(13 / 108, 12),
    staysHidden: expect.closeTo(5 / 108, 12),
    wrongSpot: expect.closeTo(5 / 6, 12),
  });
  expect(lazybonesOdds(4, true, rules).found).toBeCloseTo(7 / 72, 12);
});

test('encounters', () => {
  function travelChance(hex) {
    const { reader } = inWoods(hex);
    return crossingChance(reader, groundHere(reader), false);
  }
  function exploreChance(n, hours, die = 10) {
    const top = inWoods({ n });
    top.setRules({ checks: checksWithDice(6, die) });
    return activityChance(top.reader, 'explore', hours * 60);
  }
  expect(travelChance({ n: 3, checks: true })).toBeCloseTo(91 / 216, 12);
  expect(travelChance({ n: 3, checks: false })).toBe(0);
  expect(exploreChance(3, 1)).toBeCloseTo(3 / 10, 12);
  expect(exploreChance(3, 4)).toBeCloseTo(7599 / 10000, 12);
  expect(exploreChance(0, 4)).toBe(0);
  expect(exploreChance(10, 2, 8)).toBe(1);
  expect(exploreChance(9, 24)).toBeLessThan(1);
});

describe('could we have missed it?', () => {
  test.each([
    ['before searching', 4, [], 5 / 6],
    ['after one triangle', 4, searched(1), 20 / 27],
    ['after four', 4, searched(4), 25 / 54],
    ['after all six', 4, searched(6), 5 / 18],
    ['after all six twice', 4, searched(6, 2), 5 / 36],
    ['with no look', undefined, [], 1],
    ['with no look, after one triangle', undefined, searched(1), 95 / 108],
    ['with no look, after four', undefined, searched(4), 14 / 27],
  ])('%s', (_, looked, searches, chance) => {
    expect(missed({ looked, searches })).toBeCloseTo(chance, 12);
  });

  test('nothing has counted in an unprepared hex', () => {
    expect(missed({ prepared: false, looked: 4, searches: searched(6) })).toBe(1);
  });

  test('searches on another grid do not count, but the look does', () => {
    const history = { prepared: true, looked: 4, searches: searched(6) };
    for (const moving of [false, true]) {
      expect(missedChance(unfoundOdds(history, { ...rules, grid: 30 }, moving))).toBeCloseTo(5 / 6, 12);
    }
  });

  test('moving content slips past two search parties in one watch less often than in two', () => {
    // Eight PCs cannot fail, so only where it is matters.
    const history = { searches: searched(2, 1, 8) };
    expect(missed(history, true)).toBeCloseTo(25 / 36, 12);
    markSplit(history, 6, apart([8, 8]));
    expect(missed(history, true)).toBeCloseTo(4 / 6, 12);
  });

  test('like splits are counted together', () => {
    const hex = {};
    for (const sizes of [[3, 1], [1, 3], [4]]) markSplit(hex, 6, apart(sizes));
    expect(hex.splits).toEqual([{ grid: 6, groups: [[1], [3]], times: 2 }]);
  });
});

describe('should we split?', () => {
  const entered = unfoundOdds({ prepared: true, looked: 4 }, rules, false);

  test.each([
    [[4], 1 / 9, 13 / 108],
    [[3, 1], 7 / 60, 31 / 216],
    [[2, 2], 1 / 9, 5 / 36],
    [[2, 1, 1], 11 / 90, 35 / 216],
    [[1, 1, 1, 1], 2 / 15, 5 / 27],
  ])('%j', (sizes, withLook, without) => {
    expect(findChance(entered, apart(sizes), rules)).toBeCloseTo(withLook, 12);
    expect(findChance(unfoundOdds({}, rules, false), apart(sizes), rules)).toBeCloseTo(without, 12);
  });

  test('the advice for four PCs who have just entered', () => {
    expect(advise(entered, 4, rules)).toEqual([
      { parties: apart([1, 1, 1, 1]), chance: expect.closeTo(2 / 15, 12) },
      { parties: apart([2, 1, 1]), chance: expect.closeTo(11 / 90, 12) },
      { parties: apart([3, 1]), chance: expect.closeTo(7 / 60, 12) },
      { parties: apart([4]), chance: expect.closeTo(1 / 9, 12) },
    ]);
  });
});

describe('the chance of finding against days spent', () => {
  test('follows the doubt, watch by watch', () => {
    const { found, watchesADay } = curveOf(4, 3, rules, false);
    expect([watchesADay, found.length]).toEqual([4, 13]);
    expect([0, 1, 4, 6, 12].map((watches) => 1 - found[watches])).toEqual(
      [5 / 6, 20 / 27, 25 / 54, 5 / 18, 5 / 36].map((chance) => expect.closeTo(chance, 12)),
    );
  });

  test('is certain for still content that cannot be overlooked, and never for moving content', () => {
    expect(curveOf(8, 2, rules, false).found[6]).toBe(1);
    expect(curveOf(8, 100, rules, true).found.at(-1)).toBeLessThan(1);
  });

  test('a day holds the whole watches that leave a night’s rest', () => {
    expect([2, 3, 4, 6, 8].map((watchHours) => watchesADay({ ...rules, watchHours }))).toEqual([8, 5, 4, 2, 2]);
    expect(watchesADay({ ...rules, restHours: 12 })).toBe(3);
    expect(watchesADay({ ...rules, restHours: 24 })).toBe(1);
    expect(daysToShow({ ...rules, grid: 30, watchHours: 8 })).toBe(32);
  });
});
