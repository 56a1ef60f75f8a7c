import type { Game } from '../engine/game';
import type { Underway } from '../records/party';
import { nextDawn } from '../time/clock';
import { sayActivity } from '../wording/activities';
import { spend } from './advance-clock';
import { checkPlace, diceIn, factsOf, throwChecks } from './checks';
import { carryOutChecks } from './outcomes';
import { checksOnCamping } from './schedule';

export function makeCamp(game: Game): Underway<'night'> {
  const { party, rules } = game;
  const thrown = throwChecks(game, checksOnCamping(party, checkPlace(game), rules));
  if (thrown.length > 0) game.log(sayActivity({ kind: 'camped', checks: factsOf(thrown) }), diceIn(thrown));
  carryOutChecks(game, thrown);
  return { kind: 'night', until: nextDawn(party.clock, rules) };
}

/** Tells whether it is dawn. */
export function restUntilDawn(game: Game, { until }: Underway<'night'>): boolean {
  const { clock } = game.party;
  const left = Math.min(until, nextDawn(clock, game.rules)) - clock;
  const minutes = spend(game, left, 'rest', { activity: 'camp' });
  if (minutes > 0) game.log(sayActivity({ kind: 'rested', minutes, finished: minutes < left ? undefined : 'night' }));
  return minutes >= left;
}

/** Tells whether the party has finished. */
export function rest(game: Game, activity: Underway<'rest'>): boolean {
  const minutes = spend(game, activity.left, 'rest', { activity: 'rest' });
  activity.left -= minutes;
  if (activity.left === 0) {
    const finished = minutes < activity.minutes ? 'inParts' : 'atOnce';
    game.log(sayActivity({ kind: 'rested', minutes: activity.minutes, finished }));
  } else if (minutes > 0) game.log(sayActivity({ kind: 'rested', minutes }));
  return activity.left === 0;
}
