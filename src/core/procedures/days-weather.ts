import type { Reader } from '../engine/world';
import { ONLY } from '../records/kinds';
import { dayOf } from '../time/clock';
import { mpIn } from '../time/weather';

export function today({ party, rules }: Reader): number {
  return dayOf(party.clock, rules);
}

/** A day's weather, if the campaign has weather and any party has reached that day. */
export function weatherOn(world: Reader, day = today(world)): string | undefined {
  return world.get('calendar', ONLY)?.weather ? world.get('weather', String(day))?.text : undefined;
}

/** The MP that the weather adds to a hex entered on that day. */
export function weatherMp(world: Reader, day = today(world)): number {
  return mpIn(weatherOn(world, day) ?? '');
}
