import * as v from 'valibot';
import { count } from '../core/records/fields';

export const FORMAT = 1;

/** Where a campaign stands. It is rewritten by every commit, which is how two tabs notice each other. */
export const headSchema = v.object({
  format: count,
  revision: count,
  /** So that a command sent twice is played once. */
  lastCommand: v.string(),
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
  return { format: FORMAT, revision: 0, lastCommand: '', changedAt: 0, logLength: 0, firstStep: 0, steps: [], done: 0 };
}
