import type { BufferedStore } from './buffered-store';
import { type Entry, readKeys } from './database';
import { keys } from './keys';
import { byPage, packPage } from './log-packing';
import { PAGE_SIZE, pageOf, readStoredLog } from './log-pages';
import { isPlainObject } from './patch';

/**
 * What an entry is known by on every device. Logs are in the order of these. The time only tells apart two entries
 * with one id, which two tabs can make while one of them cannot save. An entry with no id is older than the campaign's
 * first export, and so has the same number everywhere.
 */
export function entryKey(entry: unknown, number: number): string {
  if (isPlainObject(entry) && typeof entry.id === 'string') return `${entry.id} ${entry.at}`;
  return ` ${String(number).padStart(7, '0')}`;
}

/** A change to the end of a log. An entry that is both dropped and added is replaced. */
export interface LogRewrite {
  /** No entry before this number is touched. */
  from: number;
  /** By `entryKey`, in order. */
  add: [string, unknown][];
  drop: string[];
}

/** Two lists in order, as one. It keeps the order of each, whatever their keys. */
function interleaved<T extends [string, unknown]>(a: readonly T[], b: readonly T[]): T[] {
  const all: T[] = [];
  let next = 0;
  for (const item of a) {
    for (let other = b[next]; other && other[0] < item[0]; other = b[++next]) all.push(other);
    all.push(item);
  }
  return [...all, ...b.slice(next)];
}

/** What to write for a rewrite, the log's length after it, and the rewrite that takes it back. */
export async function rewriteLog(
  store: BufferedStore,
  length: number,
  { from, add, drop }: LogRewrite,
): Promise<{ entries: Entry[]; logLength: number; back: LogRewrite }> {
  const back: LogRewrite = { from, add: [], drop: add.map(([key]) => key) };
  if (add.length + drop.length === 0) return { entries: [], logLength: length, back };
  const { id } = store;
  const start = pageOf(from) * PAGE_SIZE;
  const stored = new Map((await readStoredLog(store, start, length)).map(({ key, value }) => [key[2], value]));
  const old = Array.from({ length: length - start }, (_, index): [string, unknown] => {
    const entry = stored.get(start + index) ?? null;
    return [entryKey(entry, start + index), entry];
  });
  const [dropped, added] = [new Set(drop), new Map(add)];
  const tail = old.slice(from - start);
  back.add = tail.filter(([key]) => dropped.has(key));
  const kept = tail.flatMap(([key, entry]): [string, unknown][] => {
    const replacement = added.get(key);
    return added.delete(key) ? [[key, replacement]] : dropped.has(key) ? [] : [[key, entry]];
  });
  const singles = [...old.slice(0, from - start), ...interleaved(kept, [...added])].map(([, entry], index) => ({
    key: keys.log(id, start + index),
    value: isPlainObject(entry) ? { ...entry, number: start + index } : entry,
  }));

  const outdated = await Promise.all(
    [keys.log, keys.amendment, keys.logPage, keys.logIndex].map(async (area) => {
      const first = area === keys.log || area === keys.amendment ? start : pageOf(start);
      return (await readKeys(area(id))).filter((key) => Number(key[2]) >= first);
    }),
  );
  const entries = [
    ...outdated.flat().map((key) => ({ key, value: undefined })),
    ...[...byPage(singles)].flatMap(([page, ofPage]) => packPage(id, page, ofPage)),
  ];
  return { entries, logLength: start + singles.length, back };
}
