import { LOG_BATCH, type LogEntry, readLog } from '../../storage/log';
import type { SavedCampaign } from '../../storage/saved-campaign';
import type { Context } from '../campaign/context';

interface LogRead {
  saved: SavedCampaign;
  /** Counts the merges, and the revisions that added no entry, such as an Undo. Either may change earlier entries. */
  rewrites: string;
  /** The number of the next entry to read. */
  next: number;
  entries: LogEntry[];
}

let lastRead: LogRead | undefined;

/** Oldest first. It is kept until `forgetLog`, so that a preview, its file and each tick share one reading. */
export async function wholeLog({ current, progress }: Context): Promise<readonly LogEntry[]> {
  for (;;) {
    const { saved } = current;
    const { revision, logLength, merges } = saved.head;
    const rewrites = `${revision - logLength} ${merges}`;
    if (lastRead?.saved !== saved || lastRead.rewrites !== rewrites)
      lastRead = { saved, rewrites, next: 0, entries: [] };
    const read = lastRead;
    if (read.next >= logLength) return read.entries;
    const to = Math.min(read.next + LOG_BATCH, logLength);
    read.entries.push(...(await readLog(saved.store, read.next, to)));
    read.next = to;
    await progress(to / logLength);
  }
}

export function forgetLog(): void {
  lastRead = undefined;
}
