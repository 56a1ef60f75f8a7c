import type { Game } from '../engine/game';
import { travelMinutesLeft } from '../time/clock';
import { sayTravel } from '../wording/travel';
import { mustStop } from './advance-clock';
import { nextOnRoute } from './route';
import { cross, enter, here, mayLeave, offerCamp } from './travel';

function endJourney(game: Game): void {
  const { party } = game;
  // A lost party keeps its route, to follow once it has been set right.
  if (!party.believed) party.journey = undefined;
  game.log(sayTravel({ kind: 'journeyEnded', where: here(game), believed: party.believed }));
}

/**
 * [H] Follows the planned route, stopping for encounters, finds, straying and the end of the day's travel. A party
 * that has already had its day's travel pushes on by one hex. Tells whether the journey is over.
 */
export function journey(game: Game): boolean {
  const { party, rules } = game;
  const pushing = travelMinutesLeft(party, rules) === 0;
  const start = party.clock;
  let strayed = false;
  for (;;) {
    cross(game, pushing ? undefined : travelMinutesLeft(party, rules));
    const next = nextOnRoute(game);
    if (!next && !party.crossing) {
      endJourney(game);
      return true;
    }
    if (party.clock > start && (pushing || travelMinutesLeft(party, rules) === 0)) {
      offerCamp(game);
      return false;
    }
    // Still crossing with hours in hand: dawn has come, and a new day's travel with it.
    if (party.crossing && !mustStop(game)) continue;
    if (!next || strayed || !mayLeave(game)) return false;
    const entered = enter(game, next);
    if (entered.spotted) return false;
    strayed = entered.strayed;
  }
}
