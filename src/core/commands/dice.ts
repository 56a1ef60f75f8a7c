import { refuse } from '../common/refusal';
import { MOST_DICE, parseNotation, TOO_MANY_DICE } from '../dice/notation';
import { sayPool } from '../dice/pool';
import { rollNotation } from '../dice/roll';
import type { Game } from '../engine/game';
import { type LazybonesRoll, rollLazybones } from '../procedures/lazybones';
import { setTray } from '../procedures/tray';
import type { TraySettings } from '../records/tray';

/**
 * The commands that only throw dice. They ship with the worker and are played before the map and the tables have been
 * read, so they must read neither, and must import no code of the clock, the encounters or the tables.
 */
export const diceCommands = {
  lazybones(game: Game, roll: LazybonesRoll): string {
    return rollLazybones(game, roll);
  },

  setLazybones(game: Game, { fields }: { fields: Partial<TraySettings> }): string {
    setTray(game, fields);
    return 'Lazybones setting';
  },

  /** These are always the app's dice: a referee with their own in hand has no need to type them in. */
  roll(game: Game, { notation, name }: { notation: string; name?: string }): string {
    const terms = parseNotation(notation);
    const { total, dice, working } = rollNotation(terms, (sides) => ({
      purpose: 'Roll',
      sides,
      face: game.pick(sides),
    }));
    const asked = [name, notation.trim()].filter(Boolean).join(', ');
    const plain = working === String(total) || dice.length > 30;
    game.log({ kind: 'roll', title: String(total), working: plain ? asked : `${asked}: ${working}`, dice });
    return `rolling ${notation.trim()}`;
  },

  /** Throws one die. If the card shows the same `pool`, the die joins those that have fallen, and the log keeps one line. */
  addDie(game: Game, { sides, pool }: { sides: number; pool: string }): string {
    const fallen = game.get('card', game.party.id)?.events.find(({ subject }) => subject === pool)?.dice;
    const dice = [...(fallen ?? []), { purpose: 'Roll', sides, face: game.pick(sides) }];
    if (dice.length > MOST_DICE) refuse(TOO_MANY_DICE);
    const faces = dice.map(({ face }) => face);
    game.log({
      kind: 'roll',
      title: String(faces.reduce((sum, face) => sum + face)),
      working: fallen ? `${sayPool(dice)}: ${faces.join(' + ')}` : sayPool(dice),
      dice,
      subject: pool,
      amends: fallen ? true : undefined,
    });
    return `rolling d${sides}`;
  },
};
