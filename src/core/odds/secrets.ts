import { finds, searchTotal } from '../dice/concealment';
import { hiddenIn } from '../encounters/features';
import { subsectionAt, subsectionsOf } from '../geometry/subsections';
import { timesSearched } from '../hexes/searches';
import { leastSearched } from '../procedures/search-parties';
import type { Feature, Hex } from '../records/hex';
import type { Rules } from '../records/rules';
import { chanceUnless, facesOf, mean, missChance, product, scoresOf } from './chance';

export interface SecretOdds {
  /** The chance that the next search, with everyone together, finds anything. */
  anything: number;
  features: (Pick<Feature, 'id' | 'name' | 'kind' | 'concealment'> & {
    /** None for a feature that moves. */
    subsection: number | undefined;
    /** The chance that the next search finds it. */
    next: number;
    /** The chance that a search of the subsection it is in finds it. */
    onTheSpot: number;
  })[];
}

/** The odds of finding the hex's real features. [H] With no subsection `chosen`, one of the least searched is rolled. */
export function secretOdds(hex: Hex, pcs: number, rules: Rules, chosen?: number): SecretOdds {
  const { grid } = rules;
  const open = chosen ? [chosen] : leastSearched(subsectionsOf(grid), timesSearched(hex, grid));
  const hidden = hiddenIn(hex);
  const isIn = ({ moves, point }: Feature, at: number): number =>
    moves ? 1 / grid : Number(subsectionAt(point, grid) === at);

  // [R] One roll serves for every feature, so their chances are independent only once the total is known.
  function nothingFound(at: number, total: number): number {
    // [H] In an unprepared hex the search rolls a feature of its own, as Lazybones does.
    const unrolled = hex.prepared ? 0 : mean(scoresOf(rules).map((cs) => Number(finds(total, cs)))) / grid;
    const beaten = hidden.filter(({ concealment }) => finds(total, concealment));
    return (1 - unrolled) * product(beaten.map((feature) => 1 - isIn(feature, at)));
  }

  return {
    anything: chanceUnless(
      mean(open.flatMap((at) => facesOf(rules.searchDie).map((face) => nothingFound(at, searchTotal(face, pcs))))),
    ),
    features: hidden.map((feature) => {
      const { id, name, kind, concealment, moves, point } = feature;
      const onTheSpot = 1 - missChance(pcs, concealment, rules);
      const next = onTheSpot * mean(open.map((at) => isIn(feature, at)));
      return {
        id,
        name,
        kind,
        concealment,
        subsection: moves ? undefined : subsectionAt(point, grid),
        next,
        onTheSpot,
      };
    }),
  };
}
