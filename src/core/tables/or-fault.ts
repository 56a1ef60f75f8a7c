import { Refusal } from '../common/refusal';

/** A broken table must not undo the day's travel, so the card says what is wrong in place of a result. */
export function orFault(roll: () => string): string {
  try {
    return roll();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
