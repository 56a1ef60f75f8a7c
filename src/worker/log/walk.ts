import type { HexLabel } from '../../core/geometry/hex';
import type { BufferedStore } from '../../storage/buffered-store';
import { amendingEntries, entriesAbout, type LogEntry, logBackwards, readEntries } from '../../storage/log';
import type { Progress } from '../../storage/progress';
import type { SavedCampaign } from '../../storage/saved-campaign';
import { Corrections, type Line } from './corrections';

/** One hex's entries are scattered, and each may cost a whole stored page, so few are read before a tap gets its turn. */
const HEX_BATCH = 10;

/** An event is superseded soon after it happens, so a bookmark needs only the latest subjects. */
const SUBJECTS_CARRIED = 100;

/** A place in the log from which to read on, towards the beginning. */
export interface Bookmark {
  before: number;
  /** The subjects of the events just after it, which supersede any earlier event with the same subject. */
  subjects: string[];
}

interface Walk {
  /** Without it, reading starts at the newest entry. */
  from?: Bookmark | undefined;
  /** Reads only the entries that have an event in this hex. */
  hex?: HexLabel | undefined;
  progress?: Progress | undefined;
}

async function* inBatches(store: BufferedStore, numbers: readonly number[]): AsyncGenerator<LogEntry[]> {
  for (let to = numbers.length; to > 0; to -= HEX_BATCH) {
    yield readEntries(store, numbers.slice(Math.max(0, to - HEX_BATCH), to).reverse());
  }
}

/** The entries with these numbers, oldest first. Those that are in `atHand` are not read again. */
async function entriesNumbered(store: BufferedStore, numbers: number[], atHand: LogEntry[]): Promise<LogEntry[]> {
  const missing = new Set(numbers);
  const found = atHand.filter(({ number }) => missing.delete(number));
  return [...found, ...(await readEntries(store, [...missing]))].sort((a, b) => a.number - b.number);
}

/**
 * Gives `visit` the lines of each entry, newest first, for as long as it returns true. Returns the place from which
 * to read on, or nothing at the beginning of the log.
 */
export async function walkLog(
  { store, head }: SavedCampaign,
  { from, hex, progress }: Walk,
  visit: (lines: Line[]) => boolean,
): Promise<Bookmark | undefined> {
  const start = Math.min(from?.before ?? head.logLength, head.logLength);
  const inHex = hex === undefined ? undefined : await entriesAbout(store, hex, start);
  const first = inHex?.[0] ?? 0;
  const amending = await amendingEntries(store);
  const corrections = new Corrections(from?.subjects);

  for await (const entries of inHex ? inBatches(store, inHex) : logBackwards(store, start)) {
    const oldest = entries.at(-1)?.number;
    if (oldest === undefined) continue;
    const newlyReached = amending.splice(amending.findLastIndex((number) => number < oldest) + 1);
    corrections.addAmendments(await entriesNumbered(store, newlyReached, entries));
    for (const entry of entries) {
      if (visit(corrections.linesOf(entry))) continue;
      const subjects = [...corrections.subjects].slice(-SUBJECTS_CARRIED);
      return entry.number > first ? { before: entry.number, subjects } : undefined;
    }
    if (oldest > first) await progress?.(1 - oldest / start);
  }
  return undefined;
}
