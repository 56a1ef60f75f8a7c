import type { Game } from '../engine/game';
import { fireDue } from '../procedures/advance-clock';
import { passByHand, recount, setClock } from '../procedures/by-hand';
import { leaveSite } from '../procedures/leaving';
import { startAfresh } from '../procedures/schedule';
import { ONLY } from '../records/kinds';
import type { TimeCategory } from '../records/party';
import { formatDatedMoment } from '../time/calendar';
import { checkedTime, HOUR, watchMinutes } from '../time/clock';
import { sayClockSet, saySite } from '../wording/time';

export const clockCommands = {
  passTime(game: Game, { by }: { by: 'turn' | 'hour' | 'watch' }): string {
    passByHand(game, { turn: game.rules.turnMinutes, hour: HOUR, watch: watchMinutes(game.rules) }[by], by);
    return `+1 ${by}`;
  },

  /** Counts the time just passed by hand as this, and the next as well. */
  countAs(game: Game, { doing }: { doing: TimeCategory }): string {
    const { party } = game;
    // Only how tired they are depends on what the time counts as, so the card's other warnings stand.
    game.keepCard(({ kind, facts }) => kind !== 'passed' && facts?.kind !== 'tired');
    recount(game, doing);
    if (!party.site) party.countAs = doing;
    return 'counting the time';
  },

  setTime(game: Game, when: { day: number; minute: number }): string {
    setClock(game, checkedTime(when, game.rules));
    game.log(sayClockSet(formatDatedMoment(game.party.clock, game.rules, game.get('calendar', ONLY))));
    fireDue(game);
    return 'setting the time';
  },

  enterSite(game: Game, { name }: { name: string }): string {
    const { party, rules } = game;
    leaveSite(game);
    party.site = { name: name.trim(), since: party.clock };
    party.met = [];
    startAfresh(party, 'site', rules);
    game.log(saySite({ kind: 'enteredSite', name: party.site.name, turnMinutes: rules.turnMinutes }));
    return 'entering the site';
  },

  leaveSite(game: Game): string {
    leaveSite(game);
    fireDue(game);
    return 'leaving the site';
  },
};
