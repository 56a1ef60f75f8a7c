import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { paceOf } from '../time/clock';
import { crossingsIn } from './crossings';
import { visitsWithin } from './dijkstra';

function basesIn(world: Reader): HexLabel[] {
  const { home } = world.campaign;
  const forts = world.all('hex').flatMap(({ label, fortified }) => (fortified && label !== home ? label : []));
  return home ? [home, ...forts] : forts;
}

/** [H] The bases, and every hex that the party can enter from one and still get back into one within a day's MP. */
export function reachOf(world: Reader, avoidWater: boolean): HexLabel[] {
  const { layout } = world.campaign;
  const bases = basesIn(world);
  const crossings = crossingsIn(world);
  // The small excess allows for rounding in sums of fractional MP.
  const dayMp = paceOf(world.party, world.rules) + 1e-9;
  const isBase = new Set(bases);
  const stepMp = (from: HexLabel, to: HexLabel): number | undefined =>
    isBase.has(to) || crossings.isOpen(from, to, avoidWater) ? crossings.mp(from, to) : undefined;
  const out = visitsWithin(dayMp, bases, layout, stepMp);
  const back = visitsWithin(dayMp, bases, layout, (to, from) => (out.has(from) ? stepMp(from, to) : undefined));
  return [...back].flatMap(([hex, { cost }]) => (cost + (out.get(hex)?.cost ?? 0) <= dayMp ? hex : []));
}
