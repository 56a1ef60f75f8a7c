import { refuse } from '../common/refusal';
import { parseNotation } from '../dice/notation';
import type { Game } from '../engine/game';
import { pursue } from '../procedures/activities';
import { throwCheck } from '../procedures/checks';
import { type LazybonesRoll, rollLazybones } from '../procedures/lazybones';
import { drawFind, whatIsIt } from '../procedures/what-is-it';
import { watches } from '../records/procedure';
import { watchMinutes } from '../time/clock';
import { sayLooseCheck } from '../wording/checks';

const MOST_FAVOURITES = 100;

function spendWatch(game: Game): void {
  const minutes = watchMinutes(game.rules);
  pursue(game, { kind: 'lazybones', minutes, left: minutes });
}

export const trayCommands = {
  /** The page sends this in place of `lazybones` when each roll spends a watch. */
  lazybonesWithWatch(game: Game, roll: LazybonesRoll): string {
    const name = rollLazybones(game, roll);
    spendWatch(game);
    return name;
  },

  spendWatch(game: Game): string {
    game.keepCard(({ kind }) => kind === 'lazybones');
    spendWatch(game);
    return 'spending the watch';
  },

  whatIsIt(game: Game): string {
    whatIsIt(game);
    return 'rolling what it is';
  },

  drawFind(game: Game): string {
    drawFind(game);
    return 'adding the find to the hex';
  },

  /** The dice alone of the procedure's first check for encounters in that activity. No clock, hex or table is touched. */
  check(game: Game, { activity, n }: { activity: 'travel' | 'explore'; n: number }): string {
    if (!(Number.isInteger(n) && n >= 0 && n <= 10)) refuse('N must be a whole number from 0 to 10.');
    const check =
      game.rules.checks
        .filter(({ off, rows }) => !off && rows.some(({ does }) => does === 'encounter'))
        .find((it) => watches(it, activity) || (activity === 'travel' && it.when === 'enter')) ??
      refuse(`This procedure has no ${activity} check.`);
    const { facts, dice, outcomes } = throwCheck(game, check, n);
    game.log(
      sayLooseCheck(
        facts,
        outcomes.flatMap(({ text }) => text ?? []),
      ),
      dice,
    );
    return `${activity} check`;
  },

  addFavourite(game: Game, { notation, name }: { notation: string; name: string }): string {
    parseNotation(notation);
    const { favourites } = game.edit('campaign');
    if (favourites.length >= MOST_FAVOURITES) refuse(`You can keep at most ${MOST_FAVOURITES} favourites.`);
    favourites.push({ name: name.trim(), notation: notation.trim() });
    return 'saving a favourite';
  },

  removeFavourite(game: Game, { index }: { index: number }): string {
    game.edit('campaign').favourites.splice(index, 1);
    return 'removing a favourite';
  },
};
