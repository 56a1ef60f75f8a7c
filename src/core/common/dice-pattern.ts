const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,7})`;
const TIMES = ` ?[x×*] ?${NUMBER}`;
const MINUS = String.raw`[\-\u2010-\u2013\u2212]`;
/** `W6` and `dF` need a count in front, because without one they could be a room's key or an abbreviation. */
const DICE = String.raw`(?:\d{0,7}d(?:\d{1,7}|%)|\d{1,7}(?:w\d{1,7}|df))!?(?:(?:[kd]|${MINUS})[hl]\d{0,4})?`;

function sumOf(group: string): string {
  const more = (term: string): string => `(?:(?: ?\\+ ?|${MINUS}| ${MINUS} )(?:${term}|${NUMBER})){0,9}`;
  const plain = `${group}(?:${TIMES})?`;
  return `(?:\\(${plain}${more(plain)}\\)${TIMES}|${plain})${more(plain)}`;
}

/** Successes are counted only in square brackets, since "if 1d20>15" is a comparison for the referee to read. */
const BRACKETED = sumOf(String.raw`${DICE}(?:(?:[<>]=?|[=≥≤])\d{1,7})?`);
/** Dice end where a word does, or at a unit: `3d6gp`. */
const END = String.raw`(?=(?:[csegph]p|ft|yds?|k?m|kg|lbs?|hrs?)?(?![\p{L}\d]))`;

/** A call, or dice: as a virtual tabletop's inline roll, in square brackets, or bare. */
export const DICE_IN_TEXT = new RegExp(
  String.raw`\{([^{}]+)\}|\[\[(?:\/r(?:oll)? )?(${BRACKETED})\]\]|\[(${BRACKETED})\]|(?<![\p{L}\d])(${sumOf(DICE)})${END}`,
  'giu',
);

/** The end of bare dice that belongs to the sentence, as in "Take 2d6!" and "a 2d4-h walk", but not "2d6! wolves". */
function proseEnding(dice: string, following: string): string {
  if (dice.endsWith('!')) return /^ ?\p{Ll}/u.test(following) ? '' : '!';
  return /\W[hl]$/.exec(dice)?.[0] ?? '';
}

/** The dice that a match of `DICE_IN_TEXT` asks for, and how much of the text they take up. A call asks for none. */
export function diceOf(match: RegExpExecArray): { notation: string; length: number } | undefined {
  const [all, call, inline, bracketed, bare] = match;
  if (call || /(?<!\d)0+[dw]|[dw]0+(?!\d)/i.test(all)) return undefined;
  const length = all.length - (bare ? proseEnding(bare, match.input.slice(match.index + all.length)).length : 0);
  return { notation: (inline ?? bracketed ?? all.slice(0, length)).replaceAll(',', ''), length };
}
