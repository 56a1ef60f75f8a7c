import { unlessRefused } from '../common/refusal';

/** A broken table must not undo the day's travel, so the card says what is wrong in place of a result. */
export function orFault(roll: () => string): string {
  return unlessRefused(roll, (message) => message);
}
