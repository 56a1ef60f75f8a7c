import type { AssignedParty } from '../procedures/splits';
import type { Rules } from '../records/rules';
import { bestSplits, TIE } from './best-splits';
import { findChance, missedChance, type UnfoundOdds } from './unfound';

export interface Advice {
  parties: AssignedParty[];
  /** The chance of a find this watch, given that the feature is still unfound. */
  chance: number;
}

/**
 * The best split of all, and the best for a few other numbers of search parties, likeliest first. All together is
 * always among them. There is no advice when nothing can still be hidden.
 */
export function advise(unfound: UnfoundOdds, pcs: number, rules: Rules): Advice[] {
  if (missedChance(unfound) === 0) return [];
  const all = bestSplits(unfound, pcs, rules).map((parties) => ({
    parties,
    chance: findChance(unfound, parties, rules),
  }));
  const top = Math.max(...all.map(({ chance }) => chance));
  const fewestForTop = all.findIndex(({ chance }) => isSame(chance, top)) + 1;
  const counts = fewestForTop > 4 ? [1, 2, Math.ceil(fewestForTop / 2), fewestForTop] : [1, 2, 3, 4];
  const few = all.filter(({ parties }) => counts.includes(parties.length));
  // A split is left out if it has no chance, or the same chance as one with fewer search parties.
  const differs = ({ chance }: Advice, index: number): boolean =>
    index === 0 || (chance > 0 && !few.slice(0, index).some((simpler) => isSame(simpler.chance, chance)));
  return few.filter(differs).sort((a, b) => b.chance - a.chance);
}

function isSame(a: number, b: number): boolean {
  return a <= b * TIE && b <= a * TIE && (a === 1) === (b === 1);
}
