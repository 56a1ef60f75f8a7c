import { describe, expect, test } from 'vitest';
import { defaultRules } from '../../../src/core/campaign/new-campaign';
import { faultInSplit } from '../../../src/core/hexes/searches';
import { advise } from '../../../src/core/odds/advisor';
import { bestSplits } from '../../../src/core/odds/best-splits';
import { unfoundOdds } from '../../../src/core/odds/unfound';
import { seededDice } from '../table-top';

const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1);
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** House rules, and a hex that has been searched unevenly. */
function randomCase(seed, grid) {
  const dice = seededDice(seed);
  const d = (sides) => dice({ sides });
  const rules = { ...defaultRules(), grid, concealmentDie: 1 + d(7), concealmentBonus: d(7) - 1, searchDie: 1 + d(9) };
  const searches = upTo(d(grid * 3) - 1).map(() => ({ grid, subsection: d(grid), pcs: d(8), times: d(2) }));
  return { rules, history: { prepared: true, looked: d(5) - 1, searches }, moving: d(4) === 1 };
}

/** Works from the rules alone: every position, CS and face. */
function judge({ rules, history, moving }) {
  const scores = upTo(rules.concealmentDie).map((face) => face + rules.concealmentBonus);
  const fails = upTo(9).map((pcs) =>
    scores.map((cs) => upTo(rules.searchDie).filter((face) => face + pcs < cs).length / rules.searchDie),
  );
  const cases = upTo(rules.grid).flatMap((at) =>
    scores.map((cs, score) => {
      let weight = cs <= history.looked ? 0 : 1;
      for (const { subsection, pcs, times } of history.searches) {
        const there = moving ? 1 / rules.grid : Number(subsection === at);
        weight *= (1 - there + there * fails[pcs - 1][score]) ** times;
      }
      return { at, score, weight };
    }),
  );
  const unfound = total(cases.map(({ weight }) => weight));
  return (parties) => {
    let found = 0;
    for (const { at, score, weight } of cases) {
      let miss = 1;
      for (const { pcs, subsection } of parties) if (subsection === at) miss *= fails[pcs - 1][score];
      found += weight * (1 - miss);
    }
    return found / unfound;
  };
}

/** Every way to divide the PCs and post them, each once. */
function* everySplit(pcs, grid, last = { pcs, subsection: 1 }) {
  if (pcs === 0) yield [];
  for (const size of upTo(Math.min(pcs, last.pcs))) {
    for (let subsection = size === last.pcs ? last.subsection : 1; subsection <= grid; subsection++) {
      const party = { pcs: size, subsection };
      for (const rest of everySplit(pcs - size, grid, party)) yield [party, ...rest];
    }
  }
}

describe('agrees with brute force', () => {
  test('which tries every split', () => {
    // The ways to partition 6 into parts of 6 colours.
    expect([...everySplit(6, 6)]).toHaveLength(2492);
  });

  test.each([
    { grid: 6, most: 6, seeds: 120 },
    { grid: 12, most: 6, seeds: 24 },
    { grid: 30, most: 4, seeds: 12 },
  ])('for up to $most PCs on $grid subsections', ({ grid, most, seeds }) => {
    let judged = 0;
    for (const seed of upTo(seeds)) {
      const { rules, history, moving } = randomCase(seed, grid);
      const pcs = (seed % most) + 1;
      const chanceOf = judge({ rules, history, moving });
      const doubt = unfoundOdds(history, rules, moving);
      const advice = advise(doubt, pcs, rules);
      if (Number.isNaN(chanceOf([]))) {
        expect(advice).toEqual([]);
        continue;
      }
      const best = upTo(pcs).fill(0);
      for (const split of everySplit(pcs, grid)) {
        best[split.length - 1] = Math.max(best[split.length - 1], chanceOf(split));
      }
      const splits = bestSplits(doubt, pcs, rules);
      expect(splits.map((split) => split.length)).toEqual(upTo(pcs));
      expect(splits.map(chanceOf), `seed ${seed}`).toEqual(best.map((chance) => expect.closeTo(chance, 10)));
      expect(advice[0].chance).toBeCloseTo(Math.max(...best), 10);
      expect(advice.filter(({ parties }) => parties.length === 1)).toHaveLength(1);
      for (const { parties, chance } of advice) {
        expect(total(parties.map((party) => party.pcs))).toBe(pcs);
        expect(chance).toBeCloseTo(chanceOf(parties), 12);
      }
      judged++;
    }
    expect(judged).toBeGreaterThan(seeds / 2);
  });
});

describe('the advice', () => {
  const rules = defaultRules();
  const adviceFor = (pcs, history, house = {}) =>
    advise(unfoundOdds({ prepared: true, ...history }, { ...rules, ...house }, false), pcs, { ...rules, ...house });
  const cleared = (subsections) => subsections.map((subsection) => ({ grid: 6, subsection, pcs: 8, times: 1 }));

  test('sends two search parties to one subsection when two rolls beat one', () => {
    // The CS is 4 or 5. Together they miss on 1 face or 2; singly, each misses on 2 or 3.
    expect(adviceFor(2, { searches: cleared([1, 2, 4, 5, 6]) }, { concealmentDie: 2 })).toEqual([
      { parties: upTo(2).map(() => ({ pcs: 1, subsection: 3 })), chance: expect.closeTo(59 / 72, 12) },
      { parties: [{ pcs: 2, subsection: 3 }], chance: expect.closeTo(3 / 4, 12) },
    ]);
  });

  test('is empty when nothing can still be hidden', () => {
    expect(adviceFor(9, { looked: 9 })).toEqual([]);
    expect(adviceFor(4, { searches: cleared(upTo(6)) })).toEqual([]);
  });

  test('is only all together, at no chance, when the PCs are too few', () => {
    expect(adviceFor(4, {}, { concealmentBonus: 10 })).toEqual([{ parties: [{ pcs: 4, subsection: 1 }], chance: 0 }]);
  });

  test('gives 12 PCs on 30 subsections ways that really differ', () => {
    const advice = adviceFor(12, {}, { grid: 30 });
    expect(advice.map(({ parties }) => parties.length)).toEqual([12, 6, 2, 1]);
    expect(advice[0].chance).toBeCloseTo((12 / 30) * (5 / 18), 12);
  });

  test('divides 99 PCs evenly, and no further than makes a find certain', () => {
    const [best] = adviceFor(99, {});
    expect(best.chance).toBe(1);
    expect(best.parties.map(({ pcs }) => pcs)).toEqual([17, 17, 17, 16, 16, 16]);
  });

  test('can be followed by 99 PCs under the widest house rules', () => {
    const advice = adviceFor(99, {}, { grid: 30, concealmentDie: 30, concealmentBonus: 30, searchDie: 30 });
    expect(advice.map(({ parties }) => faultInSplit(parties, 99, 30))).toEqual(advice.map(() => undefined));
    // A party of 59 cannot fail, so all together finds whatever is in its one subsection.
    expect(advice.at(-1).chance).toBeCloseTo(1 / 30, 12);
    expect(advice[0].chance).toBeGreaterThan(1 / 30);
  });
});
