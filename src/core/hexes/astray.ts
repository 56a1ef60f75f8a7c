import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';

/** The hex that a lost party last took this one for, if a party that is still lost has been there. */
export function takenFor(world: Reader, label: HexLabel): HexLabel | undefined {
  const steps = [...world.all('party'), world.party].flatMap(({ trail }) => trail);
  return steps.findLast(({ hex, believed }) => hex === label && believed)?.believed;
}
