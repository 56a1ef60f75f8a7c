import type { LogEvent } from '../records/log';

/** How an event was rolled, in plain sentences. */
export function explain({ working }: LogEvent): string[] {
  return working ? [working] : [];
}
