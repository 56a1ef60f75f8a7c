import { openPart } from '../common/words';
import type { Game } from '../engine/game';
import { fireDue, isTiredWarning } from '../procedures/advance-clock';
import { passByHand, recount, setClock } from '../procedures/by-hand';
import { leaveSite } from '../procedures/leaving';
import { ONLY } from '../records/kinds';
import type { TimeCategory } from '../records/party';
import { formatDatedMoment } from '../time/calendar';
import { checkedTime, HOUR, watchMinutes } from '../time/clock';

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
    // Only how tired they are depends on what the time counts as, so the card's other warnings stand.
    game.keepCard((event) => event.kind !== 'passed' && !isTiredWarning(event));
    recount(game, doing);
    if (!party.site) party.countAs = doing;
    return 'counting the time';
  },

  setTime(game: Game, when: { day: number; minute: number }): string {
    setClock(game, checkedTime(when, game.rules));
    game.log({
      kind: 'passed',
      title: `Set to ${formatDatedMoment(game.party.clock, game.rules, game.get('calendar', ONLY))}`,
    });
    fireDue(game);
    return 'setting the time';
  },

  enterSite(game: Game, { name }: { name: string }): string {
    const { party, rules } = game;
    leaveSite(game);
    party.site = { name: name.trim(), since: party.clock };
    party.met = [];
    game.log({
      kind: 'site',
      title: `At ${party.site.name || 'a site'}`,
      working: `Time passes in ${rules.turnMinutes}-minute turns.`,
      players: `At ${openPart(party.site.name) || 'a site'}`,
    });
    return 'entering the site';
  },

  leaveSite(game: Game): string {
    leaveSite(game);
    fireDue(game);
    return 'leaving the site';
  },
};
