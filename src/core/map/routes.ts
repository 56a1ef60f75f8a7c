import FlatQueue from 'flatqueue';
import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import { type HexLabel, neighbours } from '../geometry/hex';
import { roadsOf } from '../geometry/roads';
import { crossingMp, groundOf } from '../hexes/terrain';
import { weatherMp } from '../procedures/weather';
import { crossingMinutes, nextDawn, paceOf, travelMinutesLeft } from '../time/clock';

/** The cost of a step, given the cost so far; or nothing, if the way is barred. */
type StepCost = (from: HexLabel, to: HexLabel, soFar: number) => number | undefined;

type Reached = Map<HexLabel, { cost: number; from?: HexLabel }>;

/** Dijkstra's search, outward from every start, until `enough` says so. */
export function spread(
  world: Reader,
  starts: readonly HexLabel[],
  step: StepCost,
  enough: (hex: HexLabel, cost: number) => boolean,
): Reached {
  const { layout } = world.campaign;
  const reached: Reached = new Map();
  const queue = new FlatQueue<{ hex: HexLabel; cost: number; from?: HexLabel }>();
  for (const hex of starts) queue.push({ hex, cost: 0 }, 0);
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { hex, cost } = next;
    if (reached.has(hex)) continue;
    reached.set(hex, next);
    if (enough(hex, cost)) break;
    for (const to of neighbours(hex, layout)) {
      const more = reached.has(to) ? undefined : step(hex, to, cost);
      if (more !== undefined) queue.push({ hex: to, cost: cost + more, from: hex }, cost + more);
    }
  }
  return reached;
}

/** The hexes to enter, in order, on the way to one that a search reached. */
export function wayTo(end: HexLabel, reached: Reached): HexLabel[] {
  const way: HexLabel[] = [];
  for (let hex = end, from = reached.get(hex)?.from; from; hex = from, from = reached.get(hex)?.from) way.push(hex);
  return way.reverse();
}

export interface Going {
  /** The MP to cross `to` when it is entered from `from`. */
  mp(from: HexLabel, to: HexLabel, weather?: number): number;
  /** Whether that step needs a boat: a road over water is a bridge. */
  afloat(from: HexLabel, to: HexLabel): boolean;
  open(from: HexLabel, to: HexLabel, dry: boolean): boolean;
}

export function goingIn(world: Reader): Going {
  const onRoad = roadsOf(world.all('path'), world.campaign.layout);
  const afloat: Going['afloat'] = (from, to) =>
    groundOf(hexAt(world, to), world).terrain.like === 'Water' && !onRoad(from, to);
  return {
    afloat,
    mp: (from, to, weatherMp = 0) =>
      crossingMp(groundOf(hexAt(world, to), world).mp, { road: onRoad(from, to), weatherMp }, world.rules),
    open: (from, to, dry) => world.get('hex', to)?.terrain !== undefined && !(dry && afloat(from, to)),
  };
}

/** Far below a minute, so that the dice only choose between routes that are equally quick. */
const COST_OF_A_DIE = 1e-7;

/**
 * The quickest way from the party through each stop in turn, or the first stop that cannot be reached. Today's
 * weather is charged for the hexes entered today; tomorrow's is not yet rolled.
 */
export function quickestRoute(
  world: Reader,
  stops: readonly HexLabel[],
  dry: boolean,
): HexLabel[] | { cutOff: HexLabel } {
  const { party, rules } = world;
  const going = goingIn(world);
  const today = Math.min(travelMinutesLeft(party, rules), nextDawn(party.clock, rules) - party.clock);
  const weather = weatherMp(world);
  let route: HexLabel[] = [];
  let spent = party.crossing?.owed ?? 0;
  for (const stop of stops) {
    const step: StepCost = (from, to, soFar) => {
      if (!going.open(from, to, dry)) return undefined;
      const { checks, n } = groundOf(hexAt(world, to), world);
      const mp = going.mp(from, to, spent + soFar < today ? weather : 0);
      return crossingMinutes(mp, party, rules) + (checks ? n * COST_OF_A_DIE : 0);
    };
    const reached = spread(world, [route.at(-1) ?? party.hex], step, (hex) => hex === stop);
    const cost = reached.get(stop)?.cost;
    if (cost === undefined) return { cutOff: stop };
    route = route.concat(wayTo(stop, reached));
    spent += cost;
  }
  return route;
}

function basesIn(world: Reader): HexLabel[] {
  const { home } = world.campaign;
  const forts = world.all('hex').flatMap(({ label, fortified }) => (fortified && label !== home ? label : []));
  return home ? [home, ...forts] : forts;
}

/** The bases, and every hex that the party can enter from one and still get back into one within a day's MP. */
export function reachOf(world: Reader, dry: boolean): HexLabel[] {
  const bases = basesIn(world);
  const going = goingIn(world);
  // The slack forgives the rounding in sums of fractional MP.
  const day = paceOf(world.party, world.rules) + 1e-9;
  const isBase = new Set(bases);
  const step = (from: HexLabel, to: HexLabel): number | undefined =>
    isBase.has(to) || going.open(from, to, dry) ? going.mp(from, to) : undefined;
  const tooFar = (_: HexLabel, cost: number): boolean => cost > day;
  const out = spread(world, bases, step, tooFar);
  const back = spread(world, bases, (to, from) => (out.has(from) ? step(from, to) : undefined), tooFar);
  return [...back].flatMap(([hex, { cost }]) => (cost + (out.get(hex)?.cost ?? 0) <= day ? hex : []));
}
