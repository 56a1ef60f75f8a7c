import type { Die } from '../records/log';

/** "d6", or "dF" for a Fate die. */
export function sayDie({ sides, fate }: Die): string {
  return fate ? 'dF' : `d${sides}`;
}

/** What the die shows: its number, or "−", "0" or "+" for a Fate die. */
export function sayFace({ face, fate }: Die): string {
  return fate ? '−0+'.charAt(face - 1) : String(face);
}
