import type * as v from 'valibot';
import type { activitySchema, checkSchema, procedureSchema } from './procedure-schema';

// The schemas are in a file of their own, so that the page can read a procedure without loading them.

/** What a check's `during` can name, besides the procedure's own activities. */
export const BUILT_IN_ACTIVITIES = ['travel', 'explore', 'search', 'rest', 'camp', 'site'];

export type Procedure = v.InferOutput<typeof procedureSchema>;
export type Check = v.InferOutput<typeof checkSchema>;
export type OwnActivity = v.InferOutput<typeof activitySchema>;
export type Outcome = Pick<OwnActivity, 'does' | 'text'>;
export type SearchChecks = 'watch' | 'hourly' | 'none';

/** The activity that stands in for a button of Play, if the procedure has one of that name. */
export function takenOverBy(
  { activities }: Pick<Procedure, 'activities'>,
  button: 'Explore' | 'Search',
): OwnActivity | undefined {
  return activities.find(({ name }) => name.trim().toLowerCase() === button.toLowerCase());
}

/** Whether it is thrown by the clock while the party is doing this. */
export function watches({ when, during }: Check, activity: string): boolean {
  return typeof when === 'object' && (during?.includes(activity) ?? activity !== 'site');
}

export function watchesOnlySearch(check: Check): boolean {
  return watches(check, 'search') && check.during?.length === 1;
}

/** How the procedure's own check for searching is thrown, if it has one that a search's choice can stand for. */
export function searchChecksOf({ checks }: Pick<Procedure, 'checks'>): SearchChecks | undefined {
  const check = checks.find(watchesOnlySearch);
  if (check?.off) return 'none';
  const every = typeof check?.when === 'object' && 'every' in check.when ? check.when.every : undefined;
  if (every === 'watch') return 'watch';
  return every === 60 ? 'hourly' : undefined;
}

/** The row that a face gives in a hex of this N. */
export function rowOf({ rows }: Check, face: number, n: number): Outcome | undefined {
  return rows.find(({ upTo }) => face <= (upTo === 'N' ? n : upTo));
}

export function diceOf({ count = 1 }: Check, n: number): number {
  return count === 'N' ? n : count;
}

export function encounterFaces(check: Check, n: number): number[] {
  const faces = Array.from({ length: check.sides }, (_, index) => index + 1);
  return faces.filter((face) => rowOf(check, face, n)?.does === 'encounter');
}
