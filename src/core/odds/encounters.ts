import type { Reader } from '../engine/world';
import { blankHex, crossingMp, type Ground, groundOf } from '../hexes/terrain';
import { checkPlace } from '../procedures/checks';
import { weatherMp } from '../procedures/days-weather';
import type { Rules } from '../records/rules';
import { crossingMinutes, HOUR, isNight } from '../time/clock';
import { chanceUnless } from './chance';
import { Forecast } from './forecast';

// Each chance here is that of rolling at least one encounter, if the party neither strays nor meets new weather.

export function forecastFor(world: Reader): Forecast {
  return new Forecast(world.rules, world.party, checkPlace(world));
}

/** `activity` is "explore", "search", or the name of one of the procedure's own. */
export function activityChance(world: Reader, activity: string, minutes: number): number {
  return chanceUnless(forecastFor(world).begin(activity).spend(minutes, activity));
}

export function campChance(world: Reader): number {
  return chanceUnless(forecastFor(world).campUntilDawn());
}

/** Finishing any crossing that is under way, then entering a neighbour and crossing it. */
export function crossingChance(world: Reader, ground: Ground, road: boolean): number {
  const { party, rules } = world;
  const forecast = forecastFor(world).begin('travel');
  const leaving = forecast.spend(party.crossing?.owed ?? 0, 'travel');
  const mp = crossingMp(ground.mp, { road, weatherMp: weatherMp(world), dark: isNight(forecast.clock, rules) }, rules);
  return chanceUnless(leaving * forecast.enter(ground) * forecast.spend(crossingMinutes(mp, party, rules), 'travel'));
}

/** From dawn to dawn under these rules: a day's travel through one terrain at the party's pace, and a night in camp. */
export function dayChance({ party, campaign }: Reader, rules: Rules, terrain: string): number {
  const ground = groundOf({ ...blankHex(''), terrain }, { rules, campaign });
  const forecast = new Forecast(rules, { clock: rules.dawn }, { ground, atSite: false });
  const end = rules.dawn + rules.travelHours * HOUR;
  let quiet = 1;
  while (forecast.clock < end) {
    const mp = crossingMp(ground.mp, { road: false, weatherMp: 0, dark: isNight(forecast.clock, rules) }, rules);
    const minutes = Math.min(Math.max(1, crossingMinutes(mp, party, rules)), end - forecast.clock);
    quiet *= forecast.enter(ground) * forecast.spend(minutes, 'travel');
  }
  return chanceUnless(rules.travelHours < 24 ? quiet * forecast.campUntilDawn() : quiet);
}
