import { refuse } from '../common/refusal';
import { knownHere } from '../encounters/features';
import type { Game } from '../engine/game';
import { type HexLabel, parseLabel } from '../geometry/hex';
import { labelIn } from '../geometry/label-style';
import { pursue } from '../procedures/activities';
import { fireDue } from '../procedures/advance-clock';
import { directionTo } from '../procedures/entry';
import { leaveSite } from '../procedures/leaving';
import { activityNamed, minutesOf } from '../procedures/own-activity';
import { makeCamp } from '../procedures/rest';
import { asBelieved } from '../procedures/route';
import { startAfresh } from '../procedures/schedule';
import { beginSearch, type SearchOrders } from '../procedures/search';
import { here, turnBack } from '../procedures/travel';
import { findTheWay, placeParty } from '../procedures/whereabouts';
import { DAY, HOUR, watchMinutes } from '../time/clock';
import { sayTravel } from '../wording/travel';

/** Call this at each new order, but not when one is continued. */
function begin(game: Game, activity: string): void {
  startAfresh(game.party, activity, game.rules);
}

export const playCommands = {
  travel(game: Game, { to }: { to: HexLabel }): string {
    directionTo(game, to);
    begin(game, 'travel');
    pursue(game, { kind: 'travel', to });
    return `travel to ${labelIn(game, to)}`;
  },

  finishCrossing(game: Game): string {
    if (!game.party.crossing) refuse('No crossing is unfinished.');
    begin(game, 'travel');
    pursue(game, { kind: 'travel' });
    return 'finishing the crossing';
  },

  /** `route` is the hexes to enter, in order. Without it the party takes up the journey that it was on. */
  journey(game: Game, { route }: { route?: HexLabel[] }): string {
    const { party } = game;
    if (route) party.journey = route.length > 0 ? asBelieved(game, route) : undefined;
    if (!party.journey && !party.crossing) refuse('The party has no journey to follow.');
    const end = (route ?? party.journey)?.at(-1) ?? party.hex;
    begin(game, 'travel');
    pursue(game, { kind: 'journey' });
    return `journey to ${labelIn(game, end)}`;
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
    const label =
      parseLabel(hex) ?? refuse(`“${hex}” is not a hex. A label is a column, then a row: ${labelIn(game, '0802')}.`);
    placeParty(game, label);
    game.log(sayTravel({ kind: 'placed', where: here(game), knownAs: label, known: knownHere(game) }));
    fireDue(game);
    return 'placing the party';
  },

  findTheWay(game: Game): string {
    findTheWay(game);
    game.log(sayTravel({ kind: 'foundTheWay', knownAs: game.party.hex }));
    return 'finding the way';
  },

  /** Without `hours`, until something happens; but for no more than a day. */
  explore(game: Game, { hours }: { hours?: number }): string {
    if (hours !== undefined && !(Number.isInteger(hours) && hours >= 1 && hours <= 24)) {
      refuse('Explore for a whole number of hours, from 1 to 24.');
    }
    const minutes = hours ? hours * HOUR : DAY;
    begin(game, 'explore');
    pursue(game, { kind: 'explore', minutes, left: minutes, untilSomething: !hours });
    return 'exploring';
  },

  search(game: Game, orders: SearchOrders): string {
    leaveSite(game);
    begin(game, 'search');
    pursue(game, beginSearch(game, orders));
    return 'search';
  },

  rest(game: Game, { until }: { until: 'watch' | 'dawn' }): string {
    const minutes = watchMinutes(game.rules);
    begin(game, until === 'dawn' ? 'camp' : 'rest');
    pursue(game, until === 'dawn' ? makeCamp(game) : { kind: 'rest', minutes, left: minutes });
    return 'rest';
  },

  /** One of the procedure's own activities. */
  activity(game: Game, { name }: { name: string }): string {
    const minutes = minutesOf(game, activityNamed(game, name));
    begin(game, name);
    pursue(game, { kind: 'activity', name, minutes, left: minutes });
    return name;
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
