import type { Rules } from '../records/rules';
import { facesOf, mean, missChance, scoresOf } from './chance';

export interface LazybonesOdds {
  found: number;
  staysHidden: number;
  wrongSpot: number;
}

/** The odds of the first roll in a hex, with everyone together. [R] Plain dice add nothing to the CS or the search. */
export function lazybonesOdds(pcs: number, plain: boolean, rules: Rules): LazybonesOdds {
  const scores = plain ? facesOf(rules.concealmentDie) : scoresOf(rules);
  const miss = mean(scores.map((cs) => missChance(plain ? 0 : pcs, cs, rules)));
  return { found: (1 - miss) / rules.grid, staysHidden: miss / rules.grid, wrongSpot: 1 - 1 / rules.grid };
}
