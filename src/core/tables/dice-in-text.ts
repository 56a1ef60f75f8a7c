import { refuse } from '../common/refusal';
import { MOST_DICE, parseNotation, rollNotation } from '../dice/notation';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';

const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3}){1,2}|\d{1,7})`;
const GROUP = String.raw`\d{0,7}d(?:\d{1,7}|%)(?:k[hl]\d{0,4})?(?: ?[x×*] ?${NUMBER})?`;
const MINUS = String.raw`[\-\u2010-\u2013\u2212]`;
const ROLL = `${GROUP}(?:(?: ?\\+ ?|${MINUS}| ${MINUS} )(?:${GROUP}|${NUMBER})){0,9}`;
/** Dice end where a word does, or at a unit: `3d6gp`. */
const END = String.raw`(?=(?:[csegph]p|ft|yds?|k?m|kg|lbs?|hrs?)?(?![\p{L}\d]))`;

/**
 * Dice in a result: as an inline roll from a virtual tabletop, in brackets, or bare. A call to a missing table is
 * matched too, so that dice in its name are passed over.
 */
const DICE_IN_TEXT = new RegExp(
  String.raw`\{[^{}]+\}|\[\[(?:\/r(?:oll)? )?(${ROLL})\]\]|\[(${ROLL})\]|(?<![\p{L}\d])(${ROLL})${END}`,
  'giu',
);

/** "2d4 wolves" becomes "5 wolves". */
export function rollDiceIn(game: Game, text: string, purpose = 'Number'): { text: string; dice: Die[] } {
  const dice: Die[] = [];
  const rolledText = text.replace(DICE_IN_TEXT, (all, inline?: string, bracketed?: string, bare?: string) => {
    const notation = inline ?? bracketed ?? bare;
    if (!notation || /(?<!\d)0+d|d0+(?!\d)/i.test(notation)) return all;
    const terms = parseNotation(notation.replaceAll(',', ''));
    const rolled = rollNotation(terms, (sides) => game.rollForTable(purpose, sides));
    if (dice.push(...rolled.dice) > MOST_DICE) refuse('One roll can have at most 1,000 dice.');
    return String(rolled.total);
  });
  return { text: rolledText, dice };
}
