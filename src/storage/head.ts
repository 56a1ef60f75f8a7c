import * as v from 'valibot';
import { count } from '../core/records/fields';

export const FORMAT = 2;

/** Some two hundred long campaigns. A greater length is damage, and would hang whatever reads the whole log. */
export const MOST_LOG_ENTRIES = 2_000_000;

const COMMANDS_KEPT = 8;

/** A campaign's revision and counters. Every commit checks and rewrites it, which is how two tabs notice each other. */
export const headSchema = v.object({
  format: v.pipe(count, v.minValue(1), v.maxValue(FORMAT)),
  revision: count,
  /** The ids of the latest commands, oldest first, so that one sent twice is played once. */
  commands: v.array(v.string()),
  /** Real time, in milliseconds. */
  changedAt: count,
  logLength: v.pipe(count, v.maxValue(MOST_LOG_ENTRIES)),
  /** The number of the oldest step kept. */
  firstStep: count,
  /** Every step kept, by name. The first `done` of them can be undone, and the rest redone. */
  steps: v.array(v.string()),
  done: count,
  /** The run of typing that the latest step belongs to. */
  burst: v.optional(v.string()),
  /** Which copy of the campaign wrote the end of the log, and after how many copies and merges. See `entryId`. */
  run: v.optional(v.object({ copy: v.string(), depth: count })),
  /** Counts each merge, and each Undo or Redo of one. These alone change the numbers of log entries. */
  merges: v.optional(count),
});

export type Head = v.InferOutput<typeof headSchema>;

export function newHead(): Head {
  return { format: FORMAT, revision: 0, commands: [], changedAt: 0, logLength: 0, firstStep: 0, steps: [], done: 0 };
}

export function nextHead(head: Head, command: string): Head {
  const commands = [...head.commands, command].slice(-COMMANDS_KEPT);
  return { ...head, revision: head.revision + 1, commands, changedAt: Date.now() };
}

const versioned = v.object({ format: v.pipe(count, v.minValue(1)) });

/** The format that a head, a listing or a backup's title states, whichever version wrote it. */
export function formatOf(value: unknown): number | undefined {
  return v.is(versioned, value) ? value.format : undefined;
}

/** The stamp of a campaign that has never been saved. */
export const NEVER_SAVED = '';

/** A text that identifies a head. Two heads have the same stamp only if the same commit wrote them. */
export function stampOf(head: unknown): string {
  if (v.is(headSchema, head)) return `${head.format} ${head.revision} ${head.commands.at(-1)}`;
  return head === undefined ? NEVER_SAVED : `unreadable, in format ${formatOf(head)}`;
}
