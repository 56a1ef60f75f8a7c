import type { LogEvent } from '../../core/records/log';
import type { LogEntry } from '../../storage/log';

/** An event as the log shows it now. */
export interface Line {
  /** The number of its entry, and its place there. */
  entry: number;
  index: number;
  /** Real time, in milliseconds. */
  at: number;
  event: LogEvent;
  /** Why it no longer counts: undone, rolled or written again later, or a note that was emptied. */
  lapsed?: 'undone' | 'changed' | 'struck out' | undefined;
}

/** Follows the log from the newest entry back, which is the order in which a correction is met before its subject. */
export class Corrections {
  private readonly amendments = new Map<string, { entry: number; event: LogEvent }>();
  /** The subjects of the events met so far. */
  readonly subjects: Set<string>;

  /** `amending` is any entries that may amend those to be read, oldest first. */
  constructor(amending: readonly LogEntry[], subjects: readonly string[] = []) {
    this.subjects = new Set(subjects);
    for (const { number, events, undone } of amending) {
      for (const event of undone ? [] : events) {
        if (event.amends && event.subject) this.amendments.set(event.subject, { entry: number, event });
      }
    }
  }

  /** Newest first. */
  linesOf({ number, at, events, undone }: LogEntry): Line[] {
    return [...events.entries()].reverse().flatMap(([index, written]): Line[] => {
      if (written.amends) return [];
      const line = { entry: number, index, at, event: written };
      if (undone) return [{ ...line, lapsed: 'undone' }];
      // A restocked site can be found again, and both finds happened.
      if (!written.subject || written.kind === 'find') return [line];
      if (this.subjects.has(written.subject)) return [{ ...line, lapsed: 'changed' }];
      this.subjects.add(written.subject);

      const amendment = this.amendments.get(written.subject);
      if (!amendment || amendment.entry < number) return [line];
      const { title, text, players } = amendment.event;
      const event = { ...written, title, text, players };
      return [text?.trim() ? { ...line, event } : { ...line, event: written, lapsed: 'struck out' }];
    });
  }
}
