import { refuse } from '../common/refusal';
import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { titleOf } from '../hexes/terrain';
import type { Underway } from '../records/party';
import { formatDuration } from '../time/clock';
import { isDue, spend } from './advance-clock';
import { type Entered, enterHex } from './entry';
import { afterStep, nextOnRoute, routeAhead } from './route';
import { arrive, findTheWay } from './whereabouts';

/** Pays what is owed on the crossing, or as much of it as is allowed. */
export function cross(game: Game, most = Number.POSITIVE_INFINITY): void {
  const { party } = game;
  if (!party.crossing) return;
  const passed = spend(game, Math.min(party.crossing.owed, most), 'travel');
  party.crossing.spent += passed;
  party.crossing.owed -= passed;
  if (party.crossing.owed === 0) party.crossing = undefined;
}

/** [W] A hex's own encounters happen in it: any still waiting fall due as the party is about to leave. */
export function mayLeave(game: Game): boolean {
  const { party } = game;
  if (party.crossing) return false;
  party.waiting = party.waiting.map((waiting) =>
    waiting.due > party.clock && !waiting.follows ? { ...waiting, due: party.clock, early: true } : waiting,
  );
  party.waiting.sort((a, b) => a.due - b.due);
  return !isDue(game);
}

/** Enters a neighbour. A step along the planned route shortens it, and a step off it ends the journey. */
export function enter(game: Game, to: HexLabel): Entered {
  const onRoute = to === nextOnRoute(game);
  const route = routeAhead(game);
  const entered = enterHex(game, to);
  game.party.journey = onRoute ? afterStep(game.party, route) : undefined;
  return entered;
}

export function here(game: Game): string {
  return titleOf(hexAt(game, game.party.hex));
}

/** Tells whether the party has finished. */
export function travel(game: Game, activity: Underway<'travel'>): boolean {
  const { party } = game;
  const owed = party.crossing?.owed;
  cross(game);
  if (owed && !party.crossing) {
    game.log({
      kind: 'travel',
      title: `Across ${here(game)}`,
      working: `The last ${formatDuration(owed)} of the crossing.`,
    });
  }
  if (activity.to && mayLeave(game)) {
    enter(game, activity.to);
    activity.to = undefined;
    cross(game);
  }
  return !activity.to && !party.crossing;
}

/** [H] Retracing takes as long as the way in did. It rolls nothing, and shakes off the hex's own encounters. */
export function turnBack(game: Game): void {
  const { party } = game;
  const { from, believedFrom, spent = 0 } = party.crossing ?? {};
  if (!from) refuse('There is no unfinished crossing to turn back from.');
  // Those who strayed on this very crossing see their mistake as they retrace it.
  if (!believedFrom) findTheWay(game);
  arrive(game, from, believedFrom);
  party.journey = undefined;
  game.log({
    kind: 'travel',
    title: `Back to ${here(game)}`,
    working: `${formatDuration(spent)}, no checks.`,
    players: `Turned back to ${believedFrom ?? from}`,
  });
  party.crossing = { spent: 0, owed: spent };
  cross(game);
  party.activity = party.crossing && { kind: 'travel' };
}
