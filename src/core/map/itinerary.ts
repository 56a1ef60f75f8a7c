import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { groundOf } from '../hexes/terrain';
import { campChance, travelChance } from '../odds/encounters';
import { weatherMp } from '../procedures/days-weather';
import { crossingMinutes, dayOf, HOUR, nextDawn, paceOf, travelMinutesLeft } from '../time/clock';
import { crossingsIn } from './crossings';
import { quickestRoute } from './routes';

/** [H] The time and the risk of following a route, if the party rests until dawn whenever a day's travel is used up. */
export interface Itinerary {
  route: HexLabel[];
  /** `mp` and `minutes` include what is still owed on the crossing under way. */
  mp: number;
  minutes: number;
  /** When the last hex has been crossed. */
  arrival: number;
  /** Where each night is spent. */
  camps: HexLabel[];
  /** How many hexes are crossed by boat. */
  byBoat: number;
  /** The chance of at least one new encounter from entering the hexes. */
  onTheMarch: number;
  /** The same chance, with the nights' checks too. */
  inAll: number;
}

function itineraryOf(world: Reader, route: HexLabel[]): Itinerary {
  const { party, rules } = world;
  const crossings = crossingsIn(world);
  const dailyMinutes = rules.travelHours * HOUR;
  const owed = party.crossing?.owed ?? 0;
  const plan = { route, mp: (owed * paceOf(party, rules)) / dailyMinutes, minutes: 0, arrival: party.clock, byBoat: 0 };
  const camps: HexLabel[] = [];
  let [here, left] = [party.hex, travelMinutesLeft(party, rules)];
  let [quietMarch, quietNights] = [1, 1];

  function campIfSpent(): void {
    if (left > 0) return;
    const site = plan.arrival === party.clock ? party.site : undefined;
    quietNights *= 1 - campChance(world, { hex: here, clock: plan.arrival, site });
    camps.push(here);
    plan.arrival = nextDawn(plan.arrival, rules);
    left = dailyMinutes;
  }

  function walk(minutes: number): void {
    plan.minutes += minutes;
    for (let toGo = minutes; toGo > 0; ) {
      campIfSpent();
      const dawn = nextDawn(plan.arrival, rules);
      const walked = Math.min(toGo, left, dawn - plan.arrival);
      toGo -= walked;
      plan.arrival += walked;
      left = plan.arrival === dawn ? dailyMinutes : left - walked;
    }
  }

  walk(owed);
  for (const next of route) {
    campIfSpent();
    const mp = crossings.mp(here, next, weatherMp(world, dayOf(plan.arrival, rules)));
    quietMarch *= 1 - travelChance(groundOf(hexAt(world, next), world), rules);
    if (crossings.needsBoat(here, next)) plan.byBoat++;
    plan.mp += mp;
    here = next;
    walk(crossingMinutes(mp, party, rules));
  }
  return { ...plan, camps, onTheMarch: 1 - quietMarch, inAll: 1 - quietMarch * quietNights };
}

/** The quickest journey through the stops, or why there is none. */
export function planJourney(
  world: Reader,
  stops: readonly HexLabel[],
  avoidWater: boolean,
): Itinerary | { problem: string } {
  const found = quickestRoute(world, stops, avoidWater);
  if (Array.isArray(found)) {
    return found.length > 0 ? itineraryOf(world, found) : { problem: 'The party is there already.' };
  }
  const { cutOff } = found;
  if (!hexAt(world, cutOff).terrain)
    return { problem: `No route to ${cutOff}: it has no terrain yet. Paint it first.` };
  if (avoidWater && Array.isArray(quickestRoute(world, [cutOff], false)))
    return { problem: `No route to ${cutOff} without a boat.` };
  return { problem: `No route to ${cutOff}: blank hexes are in the way. Paint the land between.` };
}
