import { type LogEntry, readLog } from '../../storage/log';
import type { Context } from '../campaign/context';

const AT_A_TIME = 2000;

/** The log from entry `first` to its end, oldest first. */
export async function entriesFrom({ current, progress }: Context, first: number): Promise<LogEntry[]> {
  const { store, head } = current.saved;
  const batches: LogEntry[][] = [];
  for (let from = first; from < head.logLength; from += AT_A_TIME) {
    batches.push(await readLog(store, from, Math.min(from + AT_A_TIME, head.logLength)));
    progress(from / head.logLength);
  }
  return batches.flat();
}
