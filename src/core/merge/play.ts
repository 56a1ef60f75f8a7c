import type { LogEvent } from '../records/log';

const ASIDE: LogEvent['kind'][] = ['note', 'prep', 'evening', 'roll'];

/** Whether this is something that its party did or met, and not the referee's writing or loose dice. */
export function isPlay({ kind }: LogEvent): boolean {
  return !ASIDE.includes(kind);
}
