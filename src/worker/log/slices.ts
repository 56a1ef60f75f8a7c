import { amendingEntries, entriesAbout, type LogEntry, readEntries } from '../../storage/log';
import type { SavedCampaign } from '../../storage/saved-campaign';
import { Corrections, type Line } from './corrections';
import { type LogFilter, passesThrough } from './filter';

/** The most entries that one call reads. A tap waits for the call before it, so this is what keeps taps quick. */
export const SLICE = 100;

/** A correction comes while its encounter or its day lasts, so only the latest subjects need be carried along. */
const SUBJECTS_CARRIED = 100;

/** A place in the log from which to read on, towards the beginning. */
export interface Bookmark {
  before: number;
  subjects: string[];
}

export interface Slice {
  /** Newest first. */
  lines: Line[];
  /** Missing at the beginning of the log. */
  next: Bookmark | undefined;
  logLength: number;
}

export interface SliceWanted {
  filter: LogFilter;
  /** The newest entry, if missing. */
  from?: Bookmark | undefined;
  /** It stops at the end of the entry that brings it to this many lines. */
  most: number;
}

/** The entries that mend earlier ones, from entry `since` on; oldest first. */
export async function readAmendments({ store }: SavedCampaign, since = 0): Promise<LogEntry[]> {
  const numbers = (await amendingEntries(store)).filter((number) => number >= since);
  return readEntries(store, numbers);
}

export async function readSlice(saved: SavedCampaign, { filter, from, most }: SliceWanted): Promise<Slice> {
  const { store, head } = saved;
  const before = Math.min(from?.before ?? head.logLength, head.logLength);
  const numbers =
    filter.hex === undefined
      ? Array.from({ length: Math.min(SLICE, before) }, (_, back) => before - 1 - back)
      : (await entriesAbout(store, filter.hex, before, SLICE)).reverse();
  let reached = numbers.at(-1) ?? 0;
  const [entries, amending] = await Promise.all([readEntries(store, numbers), readAmendments(saved, reached)]);

  const corrections = new Corrections(amending, from?.subjects);
  const passes = passesThrough(filter);
  const lines: Line[] = [];
  for (const entry of entries) {
    lines.push(...corrections.linesOf(entry).filter(({ event }) => passes(event)));
    if (lines.length < most) continue;
    reached = entry.number;
    break;
  }
  const ended = reached === 0 || (numbers.length < SLICE && reached === numbers.at(-1));
  const next = ended ? undefined : { before: reached, subjects: [...corrections.subjects].slice(-SUBJECTS_CARRIED) };
  return { lines, next, logLength: head.logLength };
}
