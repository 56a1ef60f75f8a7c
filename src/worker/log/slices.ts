import type { HexLabel } from '../../core/geometry/hex';
import { amendingEntries, entriesAbout, type LogEntry, readEntries, readLog } from '../../storage/log';
import type { SavedCampaign } from '../../storage/saved-campaign';
import { Corrections, type Line } from './corrections';

/** The most entries that are read at once. A tap can wait for one such read, so this keeps taps quick. */
export const SLICE = 100;

/** An event is superseded soon after it happens, so a bookmark needs only the latest subjects. */
const SUBJECTS_CARRIED = 100;

/** A place in the log from which to read on, towards the beginning. */
export interface Bookmark {
  before: number;
  /** The subjects of the events just after it, which supersede any earlier event with the same subject. */
  subjects: string[];
}

/** Is told, between slices, how much of the log has been read, from 0 to 1. */
export type Progress = (share: number) => unknown;

interface Walk {
  /** Without it, reading starts at the newest entry. */
  from?: Bookmark | undefined;
  /** Reads only the entries that have an event in this hex. */
  hex?: HexLabel | undefined;
  progress?: Progress | undefined;
}

/** The entries below `before`, a slice at a time, newest first. */
async function* slicesOf(
  { store }: SavedCampaign,
  before: number,
  hex: HexLabel | undefined,
): AsyncGenerator<LogEntry[]> {
  if (hex === undefined) {
    for (let to = before; to > 0; to -= SLICE) yield (await readLog(store, to - SLICE, to)).reverse();
    return;
  }
  const numbers = (await entriesAbout(store, hex)).filter((number) => number < before);
  while (numbers.length > 0) yield readEntries(store, numbers.splice(-SLICE).reverse());
}

/**
 * Gives `visit` the lines of each entry, newest first, for as long as it returns true. Returns the place from which
 * to read on, or nothing at the beginning of the log.
 */
export async function walkLog(
  saved: SavedCampaign,
  { from, hex, progress }: Walk,
  visit: (lines: Line[]) => boolean,
): Promise<Bookmark | undefined> {
  const { store, head } = saved;
  const corrections = new Corrections(from?.subjects);
  const amending = await amendingEntries(store);
  const start = Math.min(from?.before ?? head.logLength, head.logLength);
  let stoppedAt: Bookmark | undefined;
  for await (const entries of slicesOf(saved, start, hex)) {
    // The bookmark is returned only when an earlier entry exists, so that the last page offers no next one.
    if (stoppedAt) return stoppedAt;
    const oldest = entries.at(-1)?.number ?? start;
    const newlyReached = amending.splice(amending.findLastIndex((number) => number < oldest) + 1);
    if (newlyReached.length > 0) corrections.addAmendments(await readEntries(store, newlyReached));
    for (const entry of entries) {
      if (stoppedAt) return stoppedAt;
      if (visit(corrections.linesOf(entry))) continue;
      stoppedAt = { before: entry.number, subjects: [...corrections.subjects].slice(-SUBJECTS_CARRIED) };
    }
    if (entries.length > 0) await progress?.(1 - oldest / start);
  }
  return undefined;
}
