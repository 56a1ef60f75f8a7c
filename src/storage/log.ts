import * as v from 'valibot';
import type { HexLabel } from '../core/geometry/hex';
import { count } from '../core/records/fields';
import { eventSchema } from '../core/records/log';
import type { BufferedStore } from './buffered-store';
import type { Entry } from './database';
import { keys } from './keys';

/** What one command wrote to the log. Entries are numbered from 0, with no gaps. */
export const logEntrySchema = v.object({
  number: count,
  /** Real time, in milliseconds. */
  at: count,
  events: v.array(eventSchema),
  undone: v.optional(v.boolean()),
  /** The revisions at which it was undone and redone, in turn, from which a restore point knows how it stood. */
  turns: v.optional(v.array(count)),
});

export type LogEntry = v.InferOutput<typeof logEntrySchema>;

/** The entry, and a pointer to it from each hex that it speaks of, and from the list of amendments if it is one. */
export function logWrites(id: string, entry: LogEntry): Entry[] {
  const hexes = new Set(entry.events.map(({ hex }) => hex));
  const pointers = [...hexes].map((hex) => ({ key: keys.hexLog(id, hex, entry.number), value: entry.number }));
  if (entry.events.some(({ amends }) => amends)) {
    pointers.push({ key: keys.amendment(id, entry.number), value: entry.number });
  }
  return [{ key: keys.log(id, entry.number), value: entry }, ...pointers];
}

/** Any that are damaged are left out, and the referee is told. */
export async function readEntries(store: BufferedStore, numbers: readonly number[]): Promise<LogEntry[]> {
  const values = await store.values(numbers.map((number) => keys.log(store.id, number)));
  return values.flatMap((value, index) => {
    if (v.is(logEntrySchema, value)) return [value];
    if (value !== undefined) store.unreadable.add(`log entry ${(numbers[index] ?? 0) + 1}`);
    return [];
  });
}

/** The entries from `from` up to but not including `to`, oldest first. */
export function readLog(store: BufferedStore, from: number, to: number): Promise<LogEntry[]> {
  const first = Math.max(0, from);
  return readEntries(
    store,
    Array.from({ length: to - first }, (_, index) => first + index),
  );
}

/** The numbers of the entries that speak of a hex, oldest first: all of them, or the newest `most` below `before`. */
export function entriesAbout(store: BufferedStore, hex: HexLabel, before?: number, most?: number): Promise<number[]> {
  return store.numbers(keys.hexLog(store.id, hex), before, most);
}

/** The numbers of the entries that mend an earlier note, oldest first. */
export function amendingEntries(store: BufferedStore): Promise<number[]> {
  return store.numbers(keys.amendment(store.id));
}
