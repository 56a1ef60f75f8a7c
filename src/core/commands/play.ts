import { refuse } from '../common/refusal';
import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { checkedLabel } from '../hexes/links';
import { titleOf } from '../hexes/terrain';
import { pursue } from '../procedures/activities';
import { fireDue } from '../procedures/advance-clock';
import { directionTo } from '../procedures/entry';
import { leaveSite } from '../procedures/leaving';
import { makeCamp } from '../procedures/rest';
import { asBelieved } from '../procedures/route';
import { beginSearch, type SearchOrders } from '../procedures/search';
import { turnBack } from '../procedures/travel';
import { findTheWay, placeParty } from '../procedures/whereabouts';
import { DAY, HOUR, watchMinutes } from '../time/clock';

export const playCommands = {
  travel(game: Game, { to }: { to: HexLabel }): string {
    directionTo(game, to);
    pursue(game, { kind: 'travel', to });
    return `travel to ${to}`;
  },

  finishCrossing(game: Game): string {
    const { crossing = refuse('No crossing is unfinished.'), journey } = game.party;
    // [H] More than a day's travel is paid a day at a time, as a journey's plan supposes.
    const overADay = !journey && crossing.owed > game.rules.travelHours * HOUR;
    pursue(game, { kind: overADay ? 'journey' : 'travel' });
    return 'finishing the crossing';
  },

  /** `route` is the hexes to enter, in order. Without it the party takes up the journey that it was on. */
  journey(game: Game, { route }: { route?: HexLabel[] }): string {
    const { party } = game;
    if (route) party.journey = route.length > 0 ? asBelieved(game, route) : undefined;
    if (!party.journey && !party.crossing) refuse('The party has no journey to follow.');
    const end = (route ?? party.journey)?.at(-1) ?? party.hex;
    pursue(game, { kind: 'journey' });
    return `journey to ${end}`;
  },

  endJourney({ party }: Game): string {
    party.journey = undefined;
    if (party.activity?.kind === 'journey') party.activity = undefined;
    return 'ending the journey';
  },

  turnBack(game: Game): string {
    turnBack(game);
    fireDue(game);
    return 'turning back';
  },

  placeParty(game: Game, { hex }: { hex: string }): string {
    const label = checkedLabel(hex);
    placeParty(game, label);
    game.log({ kind: 'travel', title: `Placed in ${titleOf(hexAt(game, label))}`, players: `Came to ${label}` });
    fireDue(game);
    return 'placing the party';
  },

  findTheWay(game: Game): string {
    findTheWay(game);
    const title = `No longer lost: this is ${game.party.hex}`;
    game.log({ kind: 'travel', title, players: title });
    return 'finding the way';
  },

  /** Without `hours`, until something happens; but for no more than a day. */
  explore(game: Game, { hours }: { hours?: number }): string {
    if (hours !== undefined && !(Number.isInteger(hours) && hours >= 1 && hours <= 24)) {
      refuse('Explore for a whole number of hours, from 1 to 24.');
    }
    const minutes = hours ? hours * HOUR : DAY;
    pursue(game, { kind: 'explore', minutes, left: minutes, untilSomething: !hours });
    return 'exploring';
  },

  search(game: Game, orders: SearchOrders): string {
    leaveSite(game);
    pursue(game, beginSearch(game, orders));
    return 'search';
  },

  rest(game: Game, { until }: { until: 'watch' | 'dawn' }): string {
    const minutes = watchMinutes(game.rules);
    pursue(game, until === 'dawn' ? makeCamp(game) : { kind: 'rest', minutes, left: minutes });
    return 'rest';
  },

  continue(game: Game): string {
    const activity = game.party.activity ?? refuse('There is nothing to continue.');
    if (activity.kind === 'lazybones') game.keepCard(({ kind }) => kind === 'lazybones');
    pursue(game, activity);
    return 'Continue';
  },

  stop({ party }: Game): string {
    if (!party.activity) refuse('There is nothing to stop.');
    party.activity = undefined;
    return 'Stop';
  },
};
