import type { Game } from '../engine/game';
import type { Underway } from '../records/party';
import { sayActivity } from '../wording/activities';
import { spend } from './advance-clock';

/** [H] The watch of a Lazybones roll makes no check and marks no hex. Tells whether all of it has been spent. */
export function spendLazybonesWatch(game: Game, activity: Underway<'lazybones'>): boolean {
  activity.left -= spend(game, activity.left, 'search');
  const finished = activity.left === 0;
  game.log(sayActivity({ kind: 'watchSpent', minutes: activity.minutes - activity.left, finished }));
  return finished;
}
