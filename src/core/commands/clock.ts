import type { Game } from '../engine/game';
import { fireDue, passByHand, recount, setClock } from '../procedures/advance-clock';
import { leaveSite } from '../procedures/leaving';
import type { TimeCategory } from '../records/party';
import { checkedTime, formatMoment, HOUR, watchMinutes } from '../time/clock';

export const clockCommands = {
  passTime(game: Game, { by }: { by: 'turn' | 'hour' | 'watch' }): string {
    const { party, rules } = game;
    const minutes = { turn: rules.turnMinutes, hour: HOUR, watch: watchMinutes(rules) }[by];
    passByHand(game, minutes, party.site ? 'site' : party.countAs, `+1 ${by}`);
    return `+1 ${by}`;
  },

  /** Counts the time just passed by hand as this, and the next as well. */
  countAs(game: Game, { doing }: { doing: TimeCategory }): string {
    const { party } = game;
    game.keepCard(({ kind }) => kind !== 'passed' && kind !== 'warning');
    recount(game, doing);
    if (!party.site) party.countAs = doing;
    return 'counting the time';
  },

  setTime(game: Game, when: { day: number; minute: number }): string {
    setClock(game, checkedTime(when, game.rules));
    game.log({ kind: 'passed', title: `Set to ${formatMoment(game.party.clock, game.rules)}` });
    fireDue(game);
    return 'setting the time';
  },

  enterSite(game: Game, { name }: { name: string }): string {
    const { party, rules } = game;
    leaveSite(game);
    party.site = { name: name.trim(), since: party.clock };
    party.met = [];
    const title = `At ${party.site.name || 'a site'}`;
    game.log({ kind: 'site', title, working: `Time passes in ${rules.turnMinutes}-minute turns.`, players: title });
    return 'entering the site';
  },

  leaveSite(game: Game): string {
    leaveSite(game);
    fireDue(game);
    return 'leaving the site';
  },
};
