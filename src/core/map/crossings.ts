import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { roadsOf } from '../geometry/roads';
import { blankHex, crossingMp, type Ground, groundOf } from '../hexes/terrain';

// `surroundings.ts` loads this file before the first roll, so it must import no code of the encounters or the tables.

/** What it takes to enter a hex from its neighbour, and cross it. */
export interface Crossings {
  mp(from: HexLabel, to: HexLabel, weatherMp?: number, dark?: boolean): number;
  needsBoat(from: HexLabel, to: HexLabel): boolean;
  /** A plan never enters a blank hex, whose MP is not yet known. */
  isOpen(from: HexLabel, to: HexLabel, avoidWater: boolean): boolean;
}

/** [H] Water needs a boat, except by road, which is a bridge. */
export function needsBoatOn({ terrain }: Ground, road: boolean): boolean {
  return terrain.like === 'Water' && !road;
}

export function crossingsIn(world: Reader): Crossings {
  const onRoad = roadsOf(world.all('path'), world.campaign.layout);
  const groundAt = (label: HexLabel): Ground => groundOf(world.get('hex', label) ?? blankHex(label), world);
  const needsBoat: Crossings['needsBoat'] = (from, to) => needsBoatOn(groundAt(to), onRoad(from, to));
  return {
    needsBoat,
    mp: (from, to, weatherMp = 0, dark = false) =>
      crossingMp(groundAt(to).mp, { road: onRoad(from, to), weatherMp, dark }, world.rules),
    isOpen: (from, to, avoidWater) =>
      world.get('hex', to)?.terrain !== undefined && !(avoidWater && needsBoat(from, to)),
  };
}
