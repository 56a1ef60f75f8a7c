import { subsectionsOf } from '../geometry/subsections';
import type { Rules } from '../records/rules';
import { chanceUnless } from './chance';
import { missedChance, unfoundOdds } from './unfound';

/** The house rules that Tune the difficulty changes. */
export type Dials = Pick<Rules, 'grid' | 'watchHours' | 'concealmentDie' | 'concealmentBonus'>;

export interface Curve {
  watchesADay: number;
  /** The chance of having found the feature on entry, after one watch, after two, and so on. */
  found: number[];
}

/** [H] As many whole watches as leave a night's rest, and bring no warning about hours awake. */
export function watchesADay({ awakeHours, restHours, watchHours }: Rules): number {
  return Math.max(1, Math.floor(Math.min(awakeHours, 24 - restHours) / watchHours));
}

/** Enough days to search the hex twice over, rounded up to a power of two so that a chart's axis seldom changes. */
export function daysToShow(rules: Rules): number {
  return 2 ** Math.max(2, Math.ceil(Math.log2((2 * rules.grid) / watchesADay(rules))));
}

/** The chance of a find by each watch, for a party that enters a prepared hex, stays together and takes the subsections in turn. */
export function curveOf(pcs: number, days: number, rules: Rules, moving: boolean): Curve {
  const { grid } = rules;
  const found = Array.from({ length: days * watchesADay(rules) + 1 }, (_, watches) => {
    const searches = subsectionsOf(grid).map((subsection) => {
      return { grid, subsection, pcs, times: Math.floor((watches + grid - subsection) / grid) };
    });
    return chanceUnless(missedChance(unfoundOdds({ prepared: true, looked: pcs, searches }, rules, moving)));
  });
  return { watchesADay: watchesADay(rules), found };
}
