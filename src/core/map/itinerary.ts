import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { labelIn } from '../geometry/label-style';
import { groundOf } from '../hexes/terrain';
import { forecastFor } from '../odds/encounters';
import { weatherMp } from '../procedures/days-weather';
import { crossingMinutes, dayOf, HOUR, isNight, nextDawn, paceOf, travelMinutesLeft } from '../time/clock';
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
  /** The chance of at least one new encounter on the march. */
  onTheMarch: number;
  /** The same chance, with the nights' checks too. */
  inAll: number;
}

function itineraryOf(world: Reader, route: HexLabel[]): Itinerary {
  const { party, rules } = world;
  const crossings = crossingsIn(world);
  const dailyMinutes = rules.travelHours * HOUR;
  const owed = party.crossing?.owed ?? 0;
  const plan = { route, mp: (owed * paceOf(party, rules)) / dailyMinutes, minutes: 0, byBoat: 0 };
  const forecast = forecastFor(world);
  const camps: HexLabel[] = [];
  let [here, left] = [party.hex, travelMinutesLeft(party, rules)];
  let [quietMarch, quietNights] = [1, 1];

  function campIfSpent(): void {
    if (left > 0) return;
    quietNights *= forecast.campUntilDawn();
    forecast.begin('travel');
    camps.push(here);
    left = dailyMinutes;
  }

  function walk(minutes: number): void {
    plan.minutes += minutes;
    for (let toGo = minutes; toGo > 0; ) {
      campIfSpent();
      const dawn = nextDawn(forecast.clock, rules);
      const walked = Math.min(toGo, left, dawn - forecast.clock);
      toGo -= walked;
      quietMarch *= forecast.spend(walked, 'travel');
      left = forecast.clock === dawn ? dailyMinutes : left - walked;
    }
  }

  if (left > 0) forecast.begin('travel');
  walk(owed);
  for (const next of route) {
    campIfSpent();
    const { clock } = forecast;
    const mp = crossings.mp(here, next, weatherMp(world, dayOf(clock, rules)), isNight(clock, rules));
    quietMarch *= forecast.enter(groundOf(hexAt(world, next), world));
    if (crossings.needsBoat(here, next)) plan.byBoat++;
    plan.mp += mp;
    here = next;
    walk(crossingMinutes(mp, party, rules));
  }
  return { ...plan, arrival: forecast.clock, camps, onTheMarch: 1 - quietMarch, inAll: 1 - quietMarch * quietNights };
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
  const noRoute = `No route to ${labelIn(world, cutOff)}`;
  if (!hexAt(world, cutOff).terrain) return { problem: `${noRoute}: it has no terrain yet. Paint it first.` };
  if (avoidWater && Array.isArray(quickestRoute(world, [cutOff], false)))
    return { problem: `${noRoute} without a boat.` };
  return { problem: `${noRoute}: blank hexes are in the way. Paint the land between.` };
}
