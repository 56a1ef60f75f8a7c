import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import { type HexLabel, neighbours } from '../geometry/hex';
import { groundOf } from '../hexes/terrain';
import { weatherMp } from '../procedures/days-weather';
import { crossingMinutes, DAY, dayOf, HOUR, isNight, nextDawn, travelMinutesLeft } from '../time/clock';
import { crossingsIn } from './crossings';
import { cheapestFirst, hexesEntered, type Visit } from './dijkstra';

/** [H] Of equally quick routes, the one with fewer dice wins, and then the shorter. Both are far below a minute. */
const [COST_OF_A_DIE, COST_OF_A_HEX] = [1e-5, 1e-8];

/** For how many days every time of arrival is tried. Their number grows quickly, and weather is seldom known further. */
const DAYS_TRIED_IN_FULL = 3;

interface RouteVisit extends Visit {
  /** Minutes of marching from now until this hex has been crossed. */
  minutes: number;
  /** How many of the stops have been reached. */
  stopsMade: number;
}

/** Tells the time after so many minutes of marching, if the party camps whenever a day's travel is used up. */
function marchingClock({ party, rules }: Reader): (minutes: number) => number {
  const [dawn, daily] = [nextDawn(party.clock, rules), rules.travelHours * HOUR];
  const today = Math.min(travelMinutesLeft(party, rules), dawn - party.clock);
  return (minutes) => {
    const later = minutes - today;
    return later < 0 ? party.clock + minutes : dawn + Math.floor(later / daily) * DAY + (later % daily);
  };
}

/**
 * The hexes to enter on the quickest way through each stop in turn, or the first stop that cannot be reached.
 *
 * A hex pays for the weather of the day on which it is entered. So before a day of better weather, reaching a hex
 * later can finish the journey sooner, and the search keeps each time of arrival there, not only the earliest.
 */
export function quickestRoute(
  world: Reader,
  stops: readonly HexLabel[],
  avoidWater: boolean,
): HexLabel[] | { cutOff: HexLabel } {
  const { party, rules, campaign } = world;
  const crossings = crossingsIn(world);
  const timeAfter = marchingClock(world);
  const dawnsAfter = (minutes: number): number => dayOf(timeAfter(minutes), rules) - dayOf(party.clock, rules);
  const weatherByDawns: number[] = [];
  function weatherAfter(dawns: number): number {
    weatherByDawns[dawns] ??= weatherMp(world, dayOf(party.clock, rules) + dawns);
    return weatherByDawns[dawns];
  }
  let lastDayBeforeBetter = -1;
  for (let dawns = 0; dawns < DAYS_TRIED_IN_FULL; dawns++) {
    if (weatherAfter(dawns + 1) < weatherAfter(dawns)) lastDayBeforeBetter = dawns;
  }

  const earliestIsBest = ({ minutes }: RouteVisit): boolean => dawnsAfter(minutes) > lastDayBeforeBetter;

  function keyOf(visit: RouteVisit): string {
    return `${visit.hex} ${visit.stopsMade} ${earliestIsBest(visit) ? '' : visit.minutes}`;
  }

  function stopsMadeAt(hex: HexLabel, before: number): number {
    return stops[before] === hex ? stopsMadeAt(hex, before + 1) : before;
  }

  // Once the best arrival at a stop is known, walks that have yet to reach it are dropped.
  let stopsSettled = 0;

  function onwardFrom(previous: RouteVisit): RouteVisit[] {
    if (previous.stopsMade < stopsSettled) return [];
    if (previous.hex === stops[previous.stopsMade - 1] && earliestIsBest(previous)) stopsSettled = previous.stopsMade;
    const weather = weatherAfter(dawnsAfter(previous.minutes));
    const dark = isNight(timeAfter(previous.minutes), rules);
    return neighbours(previous.hex, campaign.layout)
      .filter((hex) => crossings.isOpen(previous.hex, hex, avoidWater))
      .map((hex) => {
        const { checks, n } = groundOf(hexAt(world, hex), world);
        const minutes = crossingMinutes(crossings.mp(previous.hex, hex, weather, dark), party, rules);
        return {
          hex,
          previous,
          minutes: previous.minutes + minutes,
          cost: previous.cost + minutes + (checks ? n * COST_OF_A_DIE : 0) + COST_OF_A_HEX,
          stopsMade: stopsMadeAt(hex, previous.stopsMade),
        };
      });
  }

  const start = { hex: party.hex, cost: 0, minutes: party.crossing?.owed ?? 0, stopsMade: stopsMadeAt(party.hex, 0) };
  let mostStopsMade = 0;
  for (const visit of cheapestFirst<RouteVisit>([start], keyOf, onwardFrom)) {
    if (visit.stopsMade === stops.length) return hexesEntered(visit);
    mostStopsMade = Math.max(mostStopsMade, visit.stopsMade);
  }
  return { cutOff: stops[mostStopsMade] ?? party.hex };
}
