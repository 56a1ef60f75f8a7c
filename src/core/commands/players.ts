import { refuse } from '../common/refusal';
import { named } from '../encounters/features';
import type { Game } from '../engine/game';
import { type Tick, tickSubject } from '../players/ticks';

export const playersCommands = {
  /** Lets the players read words that came from the referee's tables, or makes them private again. */
  tick(game: Game, { ticks, ticked }: { ticks: Tick[]; ticked: boolean }): string {
    const title = ticked ? 'Ticked for the players' : 'Kept from the players';
    for (const tick of ticks) {
      if ('subject' in tick) {
        const text = ticked ? tick.words : undefined;
        game.log({ kind: 'prep', title, text, subject: tickSubject(tick.subject), amends: true });
        continue;
      }
      const { label, features } = game.edit('hex', tick.hex);
      const feature = features.find(({ id }) => id === tick.feature) ?? refuse('That feature is no longer there.');
      feature.ticked = ticked || undefined;
      const { name } = named(feature);
      game.log({ kind: 'prep', title: `${title}: ${name}`, hex: label, believed: undefined });
    }
    return ticked ? 'ticking for the players' : 'keeping it from the players';
  },
};
