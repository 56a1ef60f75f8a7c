import * as v from 'valibot';
import { count } from '../core/records/fields';

export const FORMAT = 1;

const COMMANDS_KEPT = 8;

/** Where a campaign stands. It is rewritten by every commit, which is how two tabs notice each other. */
export const headSchema = v.object({
  format: v.literal(FORMAT),
  revision: count,
  /** The ids of the latest commands, oldest first, so that one sent twice is played once. */
  commands: v.array(v.string()),
  /** Real time, in milliseconds. */
  changedAt: count,
  logLength: count,
  /** The number of the oldest step kept. */
  firstStep: count,
  /** Every step kept, by name. The first `done` of them can be undone, and the rest redone. */
  steps: v.array(v.string()),
  done: count,
  /** The run of typing that the latest step belongs to. */
  burst: v.optional(v.string()),
});

export type Head = v.InferOutput<typeof headSchema>;

export function newHead(): Head {
  return { format: FORMAT, revision: 0, commands: [], changedAt: 0, logLength: 0, firstStep: 0, steps: [], done: 0 };
}

export function nextHead(head: Head, command: string): Head {
  const commands = [...head.commands, command].slice(-COMMANDS_KEPT);
  return { ...head, revision: head.revision + 1, commands, changedAt: Date.now() };
}

const versioned = v.object({ format: v.pipe(count, v.minValue(FORMAT)) });

/** All that can be known of a head that another version may have written. */
export function formatOf(head: unknown): number {
  return v.is(versioned, head) ? head.format : FORMAT;
}

/** The stamp of a campaign that has never been saved. */
export const NOWHERE = '';

/** Two heads have the same stamp only if one commit wrote them. */
export function stampOf(head: unknown): string {
  if (v.is(headSchema, head)) return `${head.revision} ${head.commands.at(-1)}`;
  return head === undefined ? NOWHERE : `unreadable, in format ${formatOf(head)}`;
}
