import type { Ground } from '../hexes/terrain';
import type { Party } from '../records/party';
import { type Check, type SearchChecks, watches, watchesOnlySearch } from '../records/procedure';
import type { Rules } from '../records/rules';
import { dawnOf, dayOf, HOUR, watchMinutes, watchOf } from '../time/clock';

// Which of the procedure's checks are thrown, and when. No die is thrown here, so play and the odds both go by this file.

/** What a party remembers of its checks. The functions that return checks to throw change it in place. */
export type Tally = Pick<Party, 'clock' | 'counted' | 'lastThrown'>;

/** As much of where the party is as decides which checks are thrown. */
export interface CheckPlace {
  ground: Ground;
  atSite: boolean;
}

/** A check may have any name, "constructor" included. */
function entryFor(record: Record<string, number> = {}, { name }: Check): number | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

function appliesAt(time: number, check: Check, rules: Rules): boolean {
  return !check.off && (check.watches?.includes(watchOf(time, rules)) ?? true);
}

function isOnceA(period: 'day' | 'watch', { when }: Check): boolean {
  return typeof when === 'object' && 'once' in when && when.once === period;
}

/** The minutes from one throw of an `every` check to the next. */
function intervalOf({ when }: Check, rules: Rules): number | undefined {
  if (typeof when !== 'object' || !('every' in when)) return undefined;
  return when.every === 'watch' ? watchMinutes(rules) : when.every;
}

/** The day's number or, for a check that is thrown once a watch, 100 × the day + the watch. */
function periodOf(time: number, check: Check, rules: Rules): number {
  return isOnceA('watch', check) ? dayOf(time, rules) * 100 + watchOf(time, rules) : dayOf(time, rules);
}

/** Those that have not been thrown in the present day or watch. They are marked as thrown. */
function takeOwed(tally: Tally, checks: readonly Check[], rules: Rules): Check[] {
  const period = (check: Check): number => periodOf(tally.clock, check, rules);
  const owed = checks.filter(
    (check) => appliesAt(tally.clock, check, rules) && entryFor(tally.lastThrown, check) !== period(check),
  );
  for (const check of owed) tally.lastThrown = { ...tally.lastThrown, [check.name]: period(check) };
  return owed;
}

/** [W] Thrown on entering a hex, [H] unless its travel checks are off. */
export function checksOnEntry(time: number, ground: Ground, rules: Rules): Check[] {
  return rules.checks.filter(
    (check) => check.when === 'enter' && appliesAt(time, check, rules) && (ground.checks || check.anywhere),
  );
}

/** [H] Thrown once a day on making camp. They are skipped in a safe hex, a base or a site, and stay owed. */
export function checksOnCamping(tally: Tally, { ground, atSite }: CheckPlace, rules: Rules): Check[] {
  const isSheltered = ground.safe || ground.base;
  const checks = rules.checks.filter(({ when, anywhere }) => when === 'camp' && !atSite && (anywhere || !isSheltered));
  return takeOwed(tally, checks, rules);
}

/**
 * [H] The `once` and `every` checks that watch an activity here. They are skipped in a safe hex, and while the party
 * rests in a base. Inside a site, only time at the site is watched.
 */
export function checksWatching(activity: string, { ground, atSite }: CheckPlace, checks: readonly Check[]): Check[] {
  if (atSite && activity !== 'site') return [];
  const isSheltered = ground.safe || (ground.base && (activity === 'rest' || activity === 'camp'));
  return checks.filter((check) => !check.off && watches(check, activity) && (check.anywhere || !isSheltered));
}

/** [H] A search's own choice stands in for any check that watches only searching. */
export function withSearchChoice(checks: readonly Check[], choice: SearchChecks | undefined): readonly Check[] {
  if (!choice) return checks;
  const when = { every: choice === 'hourly' ? HOUR : 'watch' } as const;
  return checks.map((check) => (watchesOnlySearch(check) ? { ...check, when, off: choice === 'none' } : check));
}

/** Call this at each new order. A check that starts `afresh` forgets its count and its mark. */
export function startAfresh(tally: Tally, activity: string, rules: Rules): void {
  for (const { name } of rules.checks.filter((check) => check.afresh && watches(check, activity))) {
    delete tally.counted?.[name];
    delete tally.lastThrown?.[name];
  }
}

/** Of the checks that are watching, the `once` checks to throw before the next minute. */
export function checksBefore(tally: Tally, watching: readonly Check[], rules: Rules): Check[] {
  return takeOwed(
    tally,
    watching.filter((check) => !intervalOf(check, rules)),
    rules,
  );
}

/** How long the clock may run before one of these checks could be thrown, or could begin or cease to apply. */
export function minutesUnchecked(tally: Tally, watching: readonly Check[], rules: Rules): number {
  const { clock } = tally;
  const toNextWatch = dawnOf(clock, rules) + watchOf(clock, rules) * watchMinutes(rules) - clock;
  const limits = watching.flatMap((check) => {
    const interval = appliesAt(clock, check, rules) && intervalOf(check, rules);
    return [
      ...(interval ? [interval - ((entryFor(tally.counted, check) ?? 0) % interval)] : []),
      ...(check.watches || isOnceA('watch', check) ? [toNextWatch] : []),
    ];
  });
  return Math.min(...limits);
}

/** Counts the minutes since `from`, no more than `minutesUnchecked`. Returns the `every` checks that they complete. */
export function checksAfter(tally: Tally, from: number, watching: readonly Check[], rules: Rules): Check[] {
  return watching.filter((check) => {
    const interval = appliesAt(from, check, rules) && intervalOf(check, rules);
    if (!interval) return false;
    const counted = ((entryFor(tally.counted, check) ?? 0) + tally.clock - from) % interval;
    tally.counted = { ...tally.counted, [check.name]: counted };
    return counted === 0;
  });
}
