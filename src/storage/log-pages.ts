import type { BufferedStore, Span } from './buffered-store';
import { type Entry, readKeys } from './database';
import { MOST_LOG_ENTRIES } from './head';
import { type Key, keys } from './keys';
import { isPlainObject } from './patch';

// A tap writes its log entry singly. Older entries are packed into pages, which are some ten times quicker to read and
// write in bulk. A single entry takes the place of the same number in a page. Nothing here checks an entry's value.

export const PAGE_SIZE = 100;

export function pageOf(number: number): number {
  return Math.floor(number / PAGE_SIZE);
}

export function wholeSpan(prefix: Key): Span {
  return { prefix, from: 0, to: Infinity };
}

function eventsOf(entry: unknown): Record<string, unknown>[] {
  return isPlainObject(entry) && Array.isArray(entry.events) ? entry.events.filter(isPlainObject) : [];
}

export function hexesOf(entry: unknown): string[] {
  return [...new Set(eventsOf(entry).map(({ hex }) => String(hex)))];
}

/** An entry that amends an earlier one has a pointer, so that all such entries can be found without a search. */
export function pointersTo({ key: [id, , number], value }: Entry): Entry[] {
  const amends = eventsOf(value).some((event) => event.amends);
  return amends ? [{ key: keys.amendment(String(id), Number(number)), value: number }] : [];
}

/** A page as single entries. A damaged page becomes a damaged first entry, so that it is reported and exported. */
export function unpackPage({ key: [id, , page], value }: Entry): Entry[] {
  const entries = isPlainObject(value) ? value : { [Number(page) * PAGE_SIZE]: value };
  return Object.entries(entries).map(([number, entry]) => ({
    key: keys.log(String(id), Number(number)),
    value: entry,
  }));
}

/** The stored values from `from` up to but not including `to`, as single entries, oldest first. */
export async function readStoredLog(store: BufferedStore, from: number, to: number): Promise<Entry[]> {
  if (to <= from) return [];
  const [pages = [], singles = []] = await store.numbered([
    { prefix: keys.logPage(store.id), from: pageOf(from), to: pageOf(to - 1) + 1 },
    { prefix: keys.log(store.id), from, to },
  ]);
  const byNumber = new Map([...pages.flatMap(unpackPage), ...singles].map((entry) => [Number(entry.key[2]), entry]));
  return [...byNumber]
    .filter(([number]) => number >= from && number < to)
    .sort(([a], [b]) => a - b)
    .map(([, entry]) => entry);
}

/** The log's length as its keys give it, for when the head cannot. */
export async function endOfStoredLog(store: BufferedStore): Promise<number> {
  const lastNumber = async (prefix: Key, limit: number): Promise<number> =>
    (await readKeys(prefix)).map((key) => Number(key[2])).findLast((number) => number < limit) ?? 0;
  const page = await lastNumber(keys.logPage(store.id), pageOf(MOST_LOG_ENTRIES));
  const start = Math.max(page * PAGE_SIZE, await lastNumber(keys.log(store.id), MOST_LOG_ENTRIES));
  const last = (await readStoredLog(store, start, start + PAGE_SIZE)).at(-1);
  return last ? Number(last.key[2]) + 1 : start;
}
