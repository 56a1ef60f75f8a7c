import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import { type Ground, groundOf } from '../hexes/terrain';
import { type Camp, makesNightCheck } from '../procedures/rest';
import type { Rules } from '../records/rules';
import { chanceUnless } from './chance';

// Each of these is the chance of at least one encounter.

export function travelChance({ n, checks }: Ground, { travelDie }: Rules): number {
  return checks ? chanceUnless((1 - 1 / travelDie) ** n) : 0;
}

export function exploreChance({ n }: Ground, hours: number, { exploreDie }: Rules): number {
  return chanceUnless(Math.max(0, 1 - n / exploreDie) ** hours);
}

export function searchChance(ground: Ground, rules: Rules): number {
  const checks = { none: 0, watch: 1, hourly: rules.watchHours };
  return exploreChance(ground, checks[rules.searchChecks], rules);
}

export function campChance(world: Reader, camp: Camp): number {
  return makesNightCheck(world, camp) ? exploreChance(groundOf(hexAt(world, camp.hex), world), 1, world.rules) : 0;
}
