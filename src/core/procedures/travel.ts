import { refuse } from '../common/refusal';
import { hexAt } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { titleOf } from '../hexes/terrain';
import type { Underway } from '../records/party';
import { formatDuration, travelMinutesLeft } from '../time/clock';
import { isDue, spend } from './advance-clock';
import { enterHex } from './entry';
import { leaveHex } from './leaving';
import { arrive, findTheWay } from './whereabouts';

/** Pays what is owed on the crossing, or as much of it as is allowed. */
function cross(game: Game, most = Number.POSITIVE_INFINITY): void {
  const { party } = game;
  if (!party.crossing) return;
  const passed = spend(game, Math.min(party.crossing.owed, most), 'travel');
  party.crossing.spent += passed;
  party.crossing.owed -= passed;
  if (party.crossing.owed === 0) party.crossing = undefined;
}

/** An encounter always happens in its own hex: any still waiting fall due as the party is about to leave. */
function mayLeave(game: Game): boolean {
  const { party } = game;
  if (party.crossing) return false;
  party.waiting = party.waiting.map((waiting) =>
    waiting.due > party.clock ? { ...waiting, due: party.clock, early: true } : waiting,
  );
  return !isDue(game);
}

function enter(game: Game, to: HexLabel): boolean {
  const { party } = game;
  const spotted = enterHex(game, to);
  const [next, ...rest] = party.journey ?? [];
  party.journey = next === party.hex && rest.length > 0 ? rest : undefined;
  return spotted;
}

function here(game: Game): string {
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

/**
 * Follows the planned route, stopping for encounters, finds and the end of the day's travel. A party that has
 * already had its day's travel pushes on by one hex. Tells whether the journey is over.
 */
export function journey(game: Game): boolean {
  const { party, rules } = game;
  const pushing = travelMinutesLeft(party, rules) === 0;
  const start = party.clock;
  for (;;) {
    cross(game, pushing ? undefined : travelMinutesLeft(party, rules));
    const next = party.journey?.[0];
    if (!next && !party.crossing) {
      game.log({ kind: 'travel', title: `Journey’s end: ${here(game)}` });
      return true;
    }
    if (party.clock > start && (pushing || travelMinutesLeft(party, rules) === 0)) {
      game.log({ kind: 'travel', title: 'The day’s travel is done', working: `In ${here(game)}. Rest, or push on.` });
      return false;
    }
    // Still crossing with hours in hand: dawn has come, and a new day's travel with it.
    if (party.crossing && !isDue(game)) continue;
    if (!next || !mayLeave(game) || enter(game, next)) return false;
  }
}

/** Retracing takes as long as the way in did. It rolls nothing, and shakes off any waiting encounter. */
export function turnBack(game: Game): void {
  const { party } = game;
  const { from, believedFrom, spent = 0 } = party.crossing ?? {};
  if (!from) refuse('There is no unfinished crossing to turn back from.');
  // Those who strayed on this very crossing see their mistake as they retrace it.
  if (!believedFrom) findTheWay(game);
  leaveHex(game);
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
