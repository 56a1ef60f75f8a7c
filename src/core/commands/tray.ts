import { refuse } from '../common/refusal';
import { counted, listed } from '../common/words';
import { parseNotation } from '../dice/notation';
import type { Game } from '../engine/game';
import { pursue } from '../procedures/activities';
import { cameUp, hourlyCheck, rollDelays, travelChecks } from '../procedures/checks';
import { type LazybonesRoll, rollLazybones } from '../procedures/lazybones';
import { watchMinutes } from '../time/clock';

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

  /** The dice alone: no clock, hex or table is touched. */
  check(game: Game, { activity, n }: { activity: 'travel' | 'explore'; n: number }): string {
    if (!(Number.isInteger(n) && n >= 0 && n <= 10)) refuse('N must be a whole number from 0 to 10.');
    const checks = activity === 'travel' ? travelChecks(game, n) : [hourlyCheck(game, 'Explore', n)];
    const hits = checks.filter(cameUp);
    const delays = activity === 'travel' ? rollDelays(game, hits.length) : [];
    const when = delays.length > 0 ? ` Due after ${listed(delays.map(({ hours }) => `${hours} h`))}.` : '';
    game.log({
      kind: 'roll',
      title: hits.length > 1 ? counted(hits.length, 'encounter') : hits.length > 0 ? 'Encounter' : 'All quiet',
      working: `${activity === 'travel' ? 'Travel' : 'Exploring'} check, N ${n}.${when}`,
      dice: [...checks, ...delays.map(({ die }) => die)],
    });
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
