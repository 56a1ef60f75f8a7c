import type { Reader } from '../engine/world';
import { type HexLabel, neighbours } from '../geometry/hex';
import { type Stretch, stretchesOf } from '../geometry/roads';
import { blankHex, crossingMp, groundOf } from '../hexes/terrain';
import { weatherMp } from '../procedures/days-weather';
import type { Layout } from '../records/campaign';
import type { Path } from '../records/map';
import { crossingMinutes, isNight, travelMinutesLeft } from '../time/clock';
import { needsBoatOn } from './crossings';

export interface Neighbour {
  label: HexLabel;
  name: string;
  terrain: string | undefined;
  /** How long it would take to cross. A blank hex has no such time until it is given a terrain. */
  minutes: number | undefined;
  needsBoat: boolean;
  /** Crossing it would run past the day's travel. */
  overruns: boolean;
}

/** The view is rebuilt at every tap, and a path is replaced whole when it is edited, so each is traced only once. */
const traced = new WeakMap<Path, { layout: string; byHex: Map<HexLabel, Stretch[]> }>();

function stretchesByHex(path: Path, layout: Layout, layoutKey: string): Map<HexLabel, Stretch[]> {
  const known = traced.get(path);
  if (known?.layout === layoutKey) return known.byHex;
  const byHex = new Map<HexLabel, Stretch[]>();
  for (const stretch of stretchesOf([path], layout))
    byHex.set(stretch.hex, [...(byHex.get(stretch.hex) ?? []), stretch]);
  traced.set(path, { layout: layoutKey, byHex });
  return byHex;
}

/** The roads, rivers and other lines in a hex. */
export function waysThrough(world: Reader, hex: HexLabel): Stretch[] {
  const { layout } = world.campaign;
  const layoutKey = JSON.stringify(layout);
  return world.all('path').flatMap((path) => stretchesByHex(path, layout, layoutKey).get(hex) ?? []);
}

/** The hexes round the party, in the order of `DIRECTIONS`. `ways` are those of the party's own hex. */
export function neighboursOf(world: Reader, ways: readonly Stretch[]): Neighbour[] {
  const { party, rules, campaign } = world;
  const owed = party.crossing?.owed ?? 0;
  const minutesLeft = travelMinutesLeft(party, rules) - owed;
  // The party first finishes any crossing that it is in the middle of.
  const dark = isNight(party.clock + owed, rules);
  const weather = weatherMp(world);
  return neighbours(party.hex, campaign.layout).map((label, side) => {
    const hex = world.get('hex', label) ?? blankHex(label);
    const road = ways.some(({ kind, sides }) => kind === 'road' && sides.includes(side));
    const ground = groundOf(hex, world);
    const mp = crossingMp(ground.mp, { road, weatherMp: weather, dark }, rules);
    const minutes = hex.terrain === undefined ? undefined : crossingMinutes(mp, party, rules);
    const overruns = minutes === undefined ? minutesLeft <= 0 : minutes > minutesLeft;
    return {
      label,
      name: hex.name.trim(),
      terrain: hex.terrain,
      minutes,
      needsBoat: needsBoatOn(ground, road),
      overruns,
    };
  });
}
