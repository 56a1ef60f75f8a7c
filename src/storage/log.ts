import * as v from 'valibot';
import type { HexLabel } from '../core/geometry/hex';
import { count } from '../core/records/fields';
import { eventSchema } from '../core/records/log';
import type { BufferedStore } from './buffered-store';
import type { Entry } from './database';
import type { Head } from './head';
import { keys } from './keys';
import { hexesOf, PAGE_SIZE, pageOf, pointersTo, readStoredLog, wholeSpan } from './log-pages';
import { isPlainObject } from './patch';

/** How many entries a job on the whole log handles before it lets a tap go first. */
export const LOG_BATCH = 5 * PAGE_SIZE;

/** What one command wrote to the log. Entries are numbered from 0, with no gaps. */
export const logEntrySchema = v.object({
  number: count,
  /** Unlike its number, this is the same on every device. Format 1 gave none. */
  id: v.optional(v.string()),
  /** Real time, in milliseconds. */
  at: count,
  events: v.array(eventSchema),
  undone: v.optional(v.boolean()),
  /** The revisions at which it was undone and redone, in turn, from which a restore point knows how it stood. */
  turns: v.optional(v.array(count)),
  /** Likewise for the merges that overruled it, as play that does not stand, and reinstated it. */
  rulings: v.optional(v.array(count)),
  /** The revision of the merge that brought it here. */
  arrived: v.optional(count),
});

export type LogEntry = v.InferOutput<typeof logEntrySchema>;

/**
 * Ids sort into the order of a merged log with no help from a clock: what one copy wrote in a run stays together, and
 * comes after all that the copy held when the run began.
 */
export function entryId({ copy, depth }: NonNullable<Head['run']>, revision: number): string {
  return `${String(depth).padStart(5, '0')}-${copy.slice(-8)}-${revision.toString(36).padStart(5, '0')}`;
}

/** What to write for a new or changed entry. */
export function logWrites(id: string, entry: LogEntry): Entry[] {
  const single = { key: keys.log(id, entry.number), value: entry };
  return [single, ...pointersTo(single)];
}

/** Leaves out any that are damaged, and notes them for the referee. */
function checked(store: BufferedStore, stored: readonly Entry[]): LogEntry[] {
  return stored.flatMap(({ key, value }) => {
    if (v.is(logEntrySchema, value)) return [value];
    store.unreadable.add(`log entry ${Number(key[2]) + 1}`);
    return [];
  });
}

/** The entries from `from` up to but not including `to`, oldest first. */
export async function readLog(store: BufferedStore, from: number, to: number): Promise<LogEntry[]> {
  return checked(store, await readStoredLog(store, Math.max(0, from), to));
}

/** The entries below `before`, newest first, in batches that read each stored page once. */
export async function* logBackwards(store: BufferedStore, before: number): AsyncGenerator<LogEntry[]> {
  let from = Math.max(0, pageOf(before - 1) - 1) * PAGE_SIZE;
  for (let to = before; to > 0; to = from, from -= LOG_BATCH) yield (await readLog(store, from, to)).reverse();
}

/** The entries with these numbers, in the order given. */
export async function readEntries(store: BufferedStore, numbers: readonly number[]): Promise<LogEntry[]> {
  const spans = new Map<number, [number, number]>();
  for (const number of numbers) {
    const [from, to] = spans.get(pageOf(number)) ?? [number, number];
    spans.set(pageOf(number), [Math.min(from, number), Math.max(to, number + 1)]);
  }
  const pages = await Promise.all([...spans.values()].map(([from, to]) => readStoredLog(store, from, to)));
  const byNumber = new Map(pages.flat().map((entry) => [entry.key[2], entry]));
  return checked(
    store,
    numbers.flatMap((number) => byNumber.get(number) ?? []),
  );
}

function ascending(numbers: readonly number[]): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

/** The numbers of the entries that speak of a hex, oldest first: all of them, or the newest `most` below `before`. */
export async function entriesAbout(
  store: BufferedStore,
  hex: HexLabel,
  before = Infinity,
  most = Infinity,
): Promise<number[]> {
  const [indexes = [], singles = []] = await store.numbered(
    [keys.logIndex(store.id), keys.log(store.id)].map(wholeSpan),
  );
  const numbers = ascending([
    ...indexes.flatMap(({ value }) => (isPlainObject(value) ? value[hex] : undefined) ?? []).map(Number),
    ...singles.filter(({ value }) => hexesOf(value).includes(hex)).map(({ key }) => Number(key[2])),
  ]).filter((number) => number < before);
  return numbers.slice(Math.max(0, numbers.length - most));
}

/** The numbers of the entries that amend an earlier one, oldest first. */
export async function amendingEntries(store: BufferedStore): Promise<number[]> {
  const [pointers = []] = await store.numbered([wholeSpan(keys.amendment(store.id))]);
  return ascending(pointers.map(({ key }) => Number(key[2])));
}
