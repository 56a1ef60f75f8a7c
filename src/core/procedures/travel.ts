import { refuse } from '../common/refusal';
import { hexAt, knownHere } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { titleOf } from '../hexes/terrain';
import type { Underway } from '../records/party';
import { HOUR, nextDawn, travelMinutesLeft } from '../time/clock';
import { sayTravel } from '../wording/travel';
import { mustStop, spend } from './advance-clock';
import { type Entered, enterHex } from './entry';
import { afterStep, nextOnRoute, routeAhead } from './route';
import { arrive, findTheWay } from './whereabouts';

/** Pays what is owed on the crossing, or as much of it as is allowed. */
export function cross(game: Game, most = Number.POSITIVE_INFINITY): void {
  const { party } = game;
  if (!party.crossing) return;
  const passed = spend(game, Math.min(party.crossing.owed, most), 'travel', { activity: 'travel' });
  party.crossing.spent += passed;
  party.crossing.owed -= passed;
  if (party.crossing.owed === 0) party.crossing = undefined;
}

/** [W] A hex's own encounters happen in it: any still waiting fall due as the party is about to leave. */
export function mayLeave(game: Game): boolean {
  const { party } = game;
  if (party.crossing || game.isHalted()) return false;
  party.waiting = party.waiting.map((waiting) =>
    waiting.due > party.clock && !waiting.follows ? { ...waiting, due: party.clock, early: true } : waiting,
  );
  party.waiting.sort((a, b) => a.due - b.due);
  return !mustStop(game);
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

export function offerCamp(game: Game): void {
  game.log(sayTravel({ kind: 'daySpent', where: here(game), owed: game.party.crossing?.owed ?? 0 }));
  game.halt();
}

const LONGEST_UNBROKEN_HOURS = 8;

/**
 * [H] A crossing of more than 8 hours, or of more than a day's travel, stops to offer camp when the day's travel runs
 * out. A party that goes on is not asked again until the next day's has.
 */
function crossOrCamp(game: Game): void {
  const { party, rules } = game;
  const { spent = 0, owed = 0 } = party.crossing ?? {};
  if (spent + owed <= Math.min(LONGEST_UNBROKEN_HOURS, rules.travelHours) * HOUR) cross(game);
  while (party.crossing && !mustStop(game)) {
    const left = travelMinutesLeft(party, rules);
    cross(game, left || nextDawn(party.clock, rules) - party.clock);
    if (left > 0 && party.crossing && travelMinutesLeft(party, rules) === 0) offerCamp(game);
  }
}

/** Tells whether the party has finished. */
export function travel(game: Game, activity: Underway<'travel'>): boolean {
  const { party } = game;
  const minutes = party.crossing?.owed;
  crossOrCamp(game);
  if (minutes && !party.crossing) {
    game.log(sayTravel({ kind: 'crossed', where: here(game), minutes, known: knownHere(game) }));
  }
  if (activity.to && mayLeave(game)) {
    enter(game, activity.to);
    activity.to = undefined;
    crossOrCamp(game);
  }
  return !activity.to && !party.crossing;
}

/** [H] Retracing takes as long as the way in did. It enters no hex anew, and shakes off the hex's own encounters. */
export function turnBack(game: Game): void {
  const { party } = game;
  const { from, believedFrom, spent = 0 } = party.crossing ?? {};
  if (!from) refuse('There is no unfinished crossing to turn back from.');
  // Those who strayed on this very crossing see their mistake as they retrace it.
  if (!believedFrom) findTheWay(game);
  arrive(game, from, believedFrom);
  party.journey = undefined;
  const knownAs = believedFrom ?? from;
  game.log(sayTravel({ kind: 'turnedBack', where: here(game), knownAs, minutes: spent, known: knownHere(game) }));
  party.crossing = { spent: 0, owed: spent };
  cross(game);
  party.activity = party.crossing && { kind: 'travel' };
}
