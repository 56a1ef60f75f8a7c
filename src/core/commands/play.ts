import { refuse } from '../common/refusal';
import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import { distance, type HexLabel } from '../geometry/hex';
import { checkedLabel } from '../hexes/links';
import { titleOf } from '../hexes/terrain';
import { pursue } from '../procedures/activities';
import { fireDue } from '../procedures/advance-clock';
import { directionTo } from '../procedures/entry';
import { leaveHex, leaveSite } from '../procedures/leaving';
import { makeCamp } from '../procedures/rest';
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
  journey(game: Game, { route = game.party.journey ?? [] }: { route?: HexLabel[] }): string {
    if (route.length === 0 && !game.party.crossing) refuse('The party has no journey to follow.');
    route.forEach((hex, index) => {
      const last = route[index - 1] ?? game.party.hex;
      if (distance(last, hex, game.campaign.layout) !== 1) refuse(`${hex} is not next to ${last}.`);
    });
    game.party.journey = route.length > 0 ? [...route] : undefined;
    pursue(game, { kind: 'journey' });
    return `journey to ${route.at(-1) ?? game.party.hex}`;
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
    leaveHex(game);
    placeParty(game, label);
    game.log({ kind: 'travel', title: `Placed in ${titleOf(hexAt(game, label))}`, players: `Came to ${label}` });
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
    pursue(game, game.party.activity ?? refuse('There is nothing to continue.'));
    return 'Continue';
  },

  stop({ party }: Game): string {
    if (!party.activity) refuse('There is nothing to stop.');
    party.activity = undefined;
    return 'Stop';
  },
};
