import { DICE_IN_TEXT, diceOf } from '../common/dice-pattern';
import { refuse } from '../common/refusal';
import { MOST_DICE, parseNotation, TOO_MANY_DICE } from '../dice/notation';
import { rollNotation } from '../dice/roll';
import type { Game } from '../engine/game';
import type { Die } from '../records/log';
import { sayMissing } from './tables';

/** "2d4 wolves" becomes "5 wolves". Any call that is left in the text found no table, and is worded to say so. */
export function rollDiceIn(game: Game, text: string, purpose = 'Number'): { text: string; dice: Die[] } {
  const dice: Die[] = [];

  function roll(notation: string): number {
    const rolled = rollNotation(parseNotation(notation), (sides, note) => game.rollForTable(purpose, sides, note));
    if (dice.push(...rolled.dice) > MOST_DICE) refuse(TOO_MANY_DICE);
    return rolled.total;
  }

  let [rolledText, end] = ['', 0];
  for (const match of text.matchAll(DICE_IN_TEXT)) {
    const [all, call] = match;
    const asked = diceOf(match);
    rolledText += text.slice(end, match.index) + (call ? sayMissing(call) : asked ? roll(asked.notation) : all);
    end = match.index + (asked?.length ?? all.length);
  }
  return { text: rolledText + text.slice(end), dice };
}
