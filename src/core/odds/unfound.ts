import { subsectionsOf } from '../geometry/subsections';
import { groupsOf, type Posting } from '../procedures/splits';
import type { Hex } from '../records/hex';
import type { Rules } from '../records/rules';
import { allMissChance, chanceOf, mean, missChance, product, scoresOf, sum } from './chance';

/** What has been done in a hex. It holds no secret. */
export type History = Pick<Hex, 'prepared' | 'looked' | 'searches' | 'splits'>;

/**
 * Were a feature's place and CS rolled: the chance that it is still unfound, for each subsection that it could
 * be in and each of `scoresOf`.
 */
export type UnfoundOdds = number[][];

/** Searches on another grid do not count. Nor does anything in an unprepared hex, whose feature is not yet rolled. */
export function unfoundOdds(history: History, rules: Rules, moving: boolean): UnfoundOdds {
  const { looked = 0, searches = [], splits = [] }: History = history.prepared ? history : {};
  const { grid } = rules;
  const tallies = searches.filter((tally) => tally.grid === grid);
  const unspotted = (cs: number): boolean => cs > looked;

  if (!moving) {
    return subsectionsOf(grid).map((at) => {
      const here = tallies.filter(({ subsection }) => subsection === at);
      const overlooked = (cs: number): number =>
        product(here.map(({ pcs, times }) => missChance(pcs, cs, rules) ** times));
      return scoresOf(rules).map((cs) => (unspotted(cs) ? overlooked(cs) : 0));
    });
  }

  // Moving content is anywhere each watch, so only who searched matters, and who was out at the same time.
  const watches = watchesOf(
    tallies,
    splits.filter((split) => split.grid === grid),
  );
  const slips = (groups: number[][], cs: number): number =>
    1 - sum(groups.map((group) => 1 - allMissChance(group, cs, rules))) / grid;
  const anywhere = scoresOf(rules).map((cs) =>
    unspotted(cs) ? product(watches.map(({ groups, times }) => slips(groups, cs) ** times)) : 0,
  );
  return subsectionsOf(grid).map(() => anywhere);
}

type Watches = { groups: number[][]; times: number }[];

/** A search that was no part of a split had its watch to itself. */
function watchesOf(tallies: readonly { pcs: number; times: number }[], splits: Watches): Watches {
  const alone = new Map<number, number>();
  for (const { pcs, times } of tallies) alone.set(pcs, (alone.get(pcs) ?? 0) + times);
  for (const { groups, times } of splits) {
    for (const pcs of groups.flat()) alone.set(pcs, Math.max(0, (alone.get(pcs) ?? 0) - times));
  }
  return [...splits, ...[...alone].map(([pcs, times]) => ({ groups: [[pcs]], times }))];
}

/** "Could we have missed it?" */
export function missedChance(odds: UnfoundOdds): number {
  return mean(odds.flat());
}

/** Supposing that the feature is still hidden: the chance that one more watch by these search parties finds it. */
export function findChance(odds: UnfoundOdds, parties: readonly Posting[], rules: Rules): number {
  const scores = scoresOf(rules);
  let [found, missed] = [0, 0];
  groupsOf(parties, rules.grid).forEach((group, at) => {
    scores.forEach((cs, index) => {
      const unfound = odds[at]?.[index] ?? 0;
      const miss = allMissChance(group, cs, rules);
      found += unfound * (1 - miss);
      missed += unfound * miss;
    });
  });
  return found > 0 ? chanceOf(found, missed) : 0;
}
