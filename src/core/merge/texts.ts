import { openPart, splitSecret } from '../common/words';

/** It begins with "Referee:", so that the second version is never shown to the players, whatever it holds. */
const OTHER_VERSION = 'Referee: Also written, on another device:';
const BOTH_HELD_BACK = 'Referee: Written on one device:';

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** Whether `text` would show the players any word that `other` keeps from them. */
function reveals(text: string, other: string): boolean {
  const { seen, notes } = splitSecret(other);
  const [hidden, shown] = [new Set(wordsOf(notes)), new Set(wordsOf(seen))];
  return wordsOf(openPart(text)).some((word) => hidden.has(word) && !shown.has(word));
}

/** Whether `text` has the whole of `part`, in whole words, and shows no more of it. */
function holds(text: string, part: string): boolean {
  const words = (it: string): string => ` ${it.trim().split(/\s+/).join(' ')} `;
  return words(text).includes(words(part)) && !reveals(text, part);
}

/**
 * One text that has every word of two. It is the same whichever is given first. The first version stays as it was
 * written, and the lines of the second that it lacks follow it as a secret.
 */
export function joinedTexts(a: string, b: string): string {
  const whole = holds(a, b) ? (holds(b, a) && b < a ? b : a) : holds(b, a) ? b : undefined;
  if (whole !== undefined) return whole;
  const [first = '', second = ''] = reveals(a, b) === reveals(b, a) ? [a, b].sort() : reveals(a, b) ? [b, a] : [a, b];
  const known = new Set(first.split('\n').map((line) => line.trim()));
  const lines = second.split('\n').filter((line) => !known.has(line.trim()));
  const start = reveals(first, second) ? `${BOTH_HELD_BACK}\n${first}` : first;
  return lines.length > 0 ? `${start.trimEnd()}\n\n${OTHER_VERSION}\n${lines.join('\n')}` : start;
}
