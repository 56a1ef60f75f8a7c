import type { LogEvent } from '../../core/records/log';
import { type LogEntry, readLog } from '../../storage/log';
import type { SavedCampaign } from '../../storage/saved-campaign';
import { Corrections } from './corrections';
import { readAmendments } from './slices';

const AT_A_TIME = 500;

/**
 * The events that still count, oldest first: none undone or since corrected, and notes as they were last mended.
 * Entries that stop short of the end of the log need `later`, from `readAmendments`.
 */
export function standing(entries: readonly LogEntry[], later: readonly LogEntry[] = []): LogEvent[] {
  const corrections = new Corrections([...entries, ...later]);
  const lines = entries.toReversed().flatMap((entry) => corrections.linesOf(entry));
  return lines.flatMap(({ event, lapsed }) => (lapsed ? [] : [event])).reverse();
}

function endsAnEvening({ events, undone }: LogEntry): boolean {
  return !undone && events.some(({ kind }) => kind === 'evening');
}

/** The evening that log entry `ending` closed, or else the present one; oldest first. */
export async function eventsOfEvening(saved: SavedCampaign, ending?: number): Promise<LogEvent[]> {
  const batches: LogEntry[][] = [];
  for (let to = ending === undefined ? saved.head.logLength : ending + 1; to > 0; to -= AT_A_TIME) {
    const entries = await readLog(saved.store, to - AT_A_TIME, to);
    const last = entries.findLastIndex((entry) => entry.number !== ending && endsAnEvening(entry));
    batches.unshift(entries.slice(last + 1));
    if (last >= 0) break;
  }
  return standing(batches.flat(), await readAmendments(saved));
}
