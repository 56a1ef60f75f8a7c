import { spots } from '../dice/concealment';
import { subsectionsOf } from '../geometry/subsections';
import { type AssignedParty, groupsOf } from '../procedures/splits';
import type { Hex } from '../records/hex';
import type { Rules } from '../records/rules';
import { allMissChance, chanceOf, mean, missChance, product, scoresOf, sum } from './chance';

/** What parties have done in a hex. It tells nothing of the features there, so nor do the odds made from it. */
export type History = Pick<Hex, 'prepared' | 'looked' | 'searches' | 'splits'>;

/**
 * Suppose that the hex has a feature whose subsection and CS were rolled. `[subsection - 1][i]` is the chance that it
 * is still unfound, if it is in that subsection and its CS is `scoresOf(rules)[i]`.
 */
export type UnfoundOdds = number[][];

/** Searches on another grid do not count. Nor does anything in an unprepared hex, whose feature is not yet rolled. */
export function unfoundOdds(history: History, rules: Rules, moving: boolean): UnfoundOdds {
  const { looked = 0, searches = [], splits = [] }: History = history.prepared ? history : {};
  const { grid } = rules;
  const tallies = searches.filter((tally) => tally.grid === grid);
  const unspotted = (cs: number): boolean => !spots(looked, cs);

  if (!moving) {
    return subsectionsOf(grid).map((at) => {
      const here = tallies.filter(({ subsection }) => subsection === at);
      const overlooked = (cs: number): number =>
        product(here.map(({ pcs, times }) => missChance(pcs, cs, rules) ** times));
      return scoresOf(rules).map((cs) => (unspotted(cs) ? overlooked(cs) : 0));
    });
  }

  // [R] Moving content rolls a new subsection each watch. So it matters who searched in the same watch, but not where.
  const watches = watchesOf(
    tallies,
    splits.filter((split) => split.grid === grid),
  );
  const missedInWatch = (groups: number[][], cs: number): number =>
    1 - sum(groups.map((group) => 1 - allMissChance(group, cs, rules))) / grid;
  const anywhere = scoresOf(rules).map((cs) =>
    unspotted(cs) ? product(watches.map(({ groups, times }) => missedInWatch(groups, cs) ** times)) : 0,
  );
  return subsectionsOf(grid).map(() => anywhere);
}

type Watches = { groups: number[][]; times: number }[];

/** Groups the searches by watch: those of a split shared one, and every other had a watch to itself. */
function watchesOf(tallies: readonly { pcs: number; times: number }[], splits: Watches): Watches {
  const alone = new Map<number, number>();
  for (const { pcs, times } of tallies) alone.set(pcs, (alone.get(pcs) ?? 0) + times);
  for (const { groups, times } of splits) {
    for (const pcs of groups.flat()) alone.set(pcs, Math.max(0, (alone.get(pcs) ?? 0) - times));
  }
  return [...splits, ...[...alone].map(([pcs, times]) => ({ groups: [[pcs]], times }))];
}

/** The answer to "Could we have missed it?": every subsection and CS is equally likely. */
export function missedChance(unfound: UnfoundOdds): number {
  return mean(unfound.flat());
}

/** The chance that one more watch by these search parties finds the feature, given that it is still unfound. */
export function findChance(unfound: UnfoundOdds, parties: readonly AssignedParty[], rules: Rules): number {
  const scores = scoresOf(rules);
  let [found, missed] = [0, 0];
  groupsOf(parties, rules.grid).forEach((group, at) => {
    scores.forEach((cs, index) => {
      const stillHidden = unfound[at]?.[index] ?? 0;
      const miss = allMissChance(group, cs, rules);
      found += stillHidden * (1 - miss);
      missed += stillHidden * miss;
    });
  });
  return found > 0 ? chanceOf(found, missed) : 0;
}
