import type { LogEvent } from '../../core/records/log';
import type { LogEntry } from '../../storage/log';
import { isOverruled } from '../../storage/log-marks';
import { editedNote } from './note-edits';

/** An event as the log shows it, with its amendments applied. */
export interface Line {
  /** The number of its log entry, and its index among that entry's events. */
  entry: number;
  index: number;
  /** Real time, in milliseconds. */
  at: number;
  event: LogEvent;
  /** Why it does not count: it was undone or overruled, a later event has its subject, or it is a note that was emptied. */
  lapsed?: 'undone' | 'overruled' | 'changed' | 'struck out' | undefined;
}

function lapseOf(entry: LogEntry): Line['lapsed'] {
  return entry.undone ? 'undone' : isOverruled(entry) ? 'overruled' : undefined;
}

/** The event keeps its kind, time and place, takes all else from the last amendment, and gains the dice of each. */
function amended(original: LogEvent, amendments: readonly LogEvent[]): LogEvent {
  const { kind, party, hex, believed, time, day, watch } = original;
  const { amends, ...wording } = amendments.at(-1) ?? original;
  // Each event of a pool has all of its dice so far.
  const dice = kind === 'roll' ? wording.dice : [original, ...amendments].flatMap((event) => event.dice);
  return { ...wording, kind, party, hex, believed, time, day, watch, dice };
}

/**
 * Turns log entries into lines. A saved event is never rewritten: a later event with the same `subject` either
 * rewords it in its place, if it has `amends`, or else supersedes it. Give the entries newest first, so that a
 * superseding event is met before the one that it supersedes.
 */
export class Corrections {
  /** By subject, oldest first. */
  private readonly amendments = new Map<string, { entry: number; event: LogEvent }[]>();
  /** The subjects of the events met so far. */
  readonly subjects: Set<string>;

  constructor(subjects: readonly string[] = []) {
    this.subjects = new Set(subjects);
  }

  /** Takes entries that may amend those still to be read. They come oldest first, and are older than any given before. */
  addAmendments(entries: readonly LogEntry[]): void {
    for (const entry of entries.toReversed()) {
      const { number, events } = entry;
      for (const event of lapseOf(entry) ? [] : events.toReversed()) {
        if (!event.amends || !event.subject) continue;
        this.amendments.set(event.subject, [{ entry: number, event }, ...(this.amendments.get(event.subject) ?? [])]);
      }
    }
  }

  /** Returns the entry's lines, newest first. */
  linesOf(entry: LogEntry): Line[] {
    const { number, at, events } = entry;
    const lapsed = lapseOf(entry);
    const lines: Line[] = [];
    for (let index = events.length - 1; index >= 0; index--) {
      const event = events[index];
      if (!event || event.amends) continue;
      const line = { entry: number, index, at, event };
      lines.push(lapsed ? { ...line, lapsed } : this.corrected(line));
    }
    return lines;
  }

  private corrected(line: Line): Line {
    const { subject, kind } = line.event;
    // A restocked site can be found again, and both finds happened.
    if (!subject || kind === 'find') return line;
    if (this.subjects.has(subject)) return { ...line, lapsed: 'changed' };
    this.subjects.add(subject);

    const amendments = this.amendments.get(subject)?.flatMap(({ entry, event }) => (entry < line.entry ? [] : event));
    if (!amendments?.length) return line;
    if (kind !== 'note') return { ...line, event: amended(line.event, amendments) };
    const { event, struckOut } = editedNote(line.event, amendments);
    return struckOut ? { ...line, event, lapsed: 'struck out' } : { ...line, event };
  }
}
