import type { Game } from '../engine/game';
import type { Underway } from '../records/party';
import { sayActivity } from '../wording/activities';
import { countOnHex, spend } from './advance-clock';
import { diceIn, factsOf, type ThrownCheck } from './checks';

/** [W] Exploring spends time in the hex, under its own checks. Tells whether the party has finished. */
export function explore(game: Game, activity: Underway<'explore'>): boolean {
  const thrown: ThrownCheck[] = [];
  const minutes = spend(game, activity.left, 'explore', { activity: 'explore', thrown });
  countOnHex(game, 'explore', minutes);
  activity.left -= minutes;
  if (minutes > 0) game.log(sayActivity({ kind: 'explored', minutes, checks: factsOf(thrown) }), diceIn(thrown));
  return activity.left === 0;
}
