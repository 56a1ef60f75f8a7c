import type { Reader } from '../../core/engine/world';
import type { Progress } from '../../storage/progress';
import type { SavedCampaign } from '../../storage/saved-campaign';
import type { Line } from './corrections';
import { compileFilter, type LogFilter } from './filter';
import { type Bookmark, walkLog } from './walk';

export interface PageWanted {
  filter: LogFilter;
  /** Without it, the page starts at the newest entry. */
  from?: Bookmark | undefined;
  /** The page ends with the entry that brings it to this many lines. */
  most: number;
}

export interface LogPage {
  /** Newest first. */
  lines: Line[];
  /** Where the next page starts, unless this one reaches the beginning of the log. */
  next: Bookmark | undefined;
}

export async function readPage(
  saved: SavedCampaign,
  world: Reader,
  { filter, from, most }: PageWanted,
  progress?: Progress,
): Promise<LogPage> {
  const passes = compileFilter(filter, world);
  const lines: Line[] = [];
  const next = await walkLog(saved, { from, hex: filter.hex, progress }, (ofEntry) => {
    for (const line of ofEntry) if (passes(line.event)) lines.push(line);
    return lines.length < most;
  });
  return { lines, next };
}
