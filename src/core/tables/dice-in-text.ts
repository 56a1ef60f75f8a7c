import { refuse } from '../common/refusal';
import { MOST_DICE, parseNotation, TOO_MANY_DICE } from '../dice/notation';
import { rollNotation } from '../dice/roll';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import { sayMissing } from './tables';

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
const DICE_IN_TEXT = new RegExp(
  String.raw`\{([^{}]+)\}|\[\[(?:\/r(?:oll)? )?(${BRACKETED})\]\]|\[(${BRACKETED})\]|(?<![\p{L}\d])(${sumOf(DICE)})${END}`,
  'giu',
);

/** The end of bare dice that belongs to the sentence, as in "Take 2d6!" and "a 2d4-h walk", but not "2d6! wolves". */
function proseEnding(dice: string, following: string): string {
  if (dice.endsWith('!')) return /^ ?\p{Ll}/u.test(following) ? '' : '!';
  return /\W[hl]$/.exec(dice)?.[0] ?? '';
}

/** "2d4 wolves" becomes "5 wolves". Any call that is left in the text found no table, and is worded to say so. */
export function rollDiceIn(game: Game, text: string, purpose = 'Number'): { text: string; dice: Die[] } {
  const dice: Die[] = [];

  function roll(notation: string): number {
    const rolled = rollNotation(parseNotation(notation.replaceAll(',', '')), (sides, note) =>
      game.rollForTable(purpose, sides, note),
    );
    if (dice.push(...rolled.dice) > MOST_DICE) refuse(TOO_MANY_DICE);
    return rolled.total;
  }

  const rolledText = text.replace(
    DICE_IN_TEXT,
    (all, call?: string, inline?: string, bracketed?: string, bare?: string, at = 0) => {
      if (call) return sayMissing(call);
      if (/(?<!\d)0+[dw]|[dw]0+(?!\d)/i.test(all)) return all;
      const ending = bare ? proseEnding(bare, text.slice(at + all.length)) : '';
      return roll(inline ?? bracketed ?? all.slice(0, all.length - ending.length)) + ending;
    },
  );
  return { text: rolledText, dice };
}
