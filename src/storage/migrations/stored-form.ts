import type { Entry } from '../database';
import { FORMAT } from '../head';
import { byPage, isSingle, packPage } from '../log-packing';
import { PAGE_SIZE, pointersTo, unpackPage } from '../log-pages';
import { migrateRecords } from './records';
import { migrateLogEntry } from './values';

/** These only point into the log, and are made again from it. Format 1 had a `hex-log` pointer for every entry. */
export const DERIVED_AREAS = ['archive-index', 'amendment', 'hex-log'];

/**
 * Turns a campaign's entries, as a backup of `format` lists them, into what is stored today: migrated, and with the log
 * packed into pages. The log streams through, so that a long one is never all in memory.
 */
export async function* storedForm(
  id: string,
  format: number,
  batches: AsyncIterable<Entry[]> | Iterable<Entry[]>,
): AsyncGenerator<Entry[]> {
  const toMigrate: Entry[] = [];
  const packed = new Set<number>();
  let unfinishedPage: Entry[] = [];

  /** Entries that come after their page has been written stay single. */
  function pack([page, singles]: [number, Entry[]]): Entry[] {
    if (packed.has(page)) return [...singles, ...singles.flatMap(pointersTo)];
    packed.add(page);
    return packPage(id, page, singles);
  }

  for await (const batch of batches) {
    const entries = batch
      .filter(({ key }) => !DERIVED_AREAS.includes(String(key[1])))
      .flatMap((entry) => (entry.key[1] === 'archive' ? unpackPage(entry) : entry));
    const singles = entries.filter(isSingle).map(({ key, value }) => ({ key, value: migrateLogEntry(value, format) }));
    const pages = [...byPage([...unfinishedPage, ...singles])];
    unfinishedPage = (pages.at(-1)?.[1].length ?? PAGE_SIZE) < PAGE_SIZE ? (pages.pop()?.[1] ?? []) : [];
    const ready = pages.flatMap(pack);
    for (const entry of entries) if (!isSingle(entry)) (format < FORMAT ? toMigrate : ready).push(entry);
    yield ready;
  }
  yield [...byPage(unfinishedPage)].flatMap(pack);
  const migrated = migrateRecords(id, toMigrate, format);
  for (let at = 0; at < migrated.length; at += PAGE_SIZE) yield migrated.slice(at, at + PAGE_SIZE);
}
