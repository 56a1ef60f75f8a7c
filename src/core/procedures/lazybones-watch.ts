import type { Game } from '../engine/game';
import type { Underway } from '../records/party';
import { formatDuration, formatTime } from '../time/clock';
import { spend } from './advance-clock';

/** [H] The watch of a Lazybones roll makes no check and marks no hex. Tells whether all of it has been spent. */
export function spendLazybonesWatch(game: Game, activity: Underway<'lazybones'>): boolean {
  const from = game.party.clock;
  activity.left -= spend(game, activity.left, 'search');
  if (activity.left > 0) {
    game.log({
      kind: 'search',
      title: 'Watch broken off',
      working: `After ${formatDuration(activity.minutes - activity.left)}.`,
    });
    return false;
  }
  const working = `${formatTime(from)} to ${formatTime(game.party.clock)}, counted as searching.`;
  game.log({ kind: 'passed', title: 'Watch spent', working });
  return true;
}
