import { HOUR } from '../clock';
import type { Game } from '../game';

export const playCommands = {
  passTime(game: Game, { by }: { by: 'hour' | 'watch' }): string {
    game.party.clock += HOUR * (by === 'hour' ? 1 : game.rules.watchHours);
    game.log({ kind: 'passed', title: `+1 ${by}` });
    return `+1 ${by}`;
  },
};
