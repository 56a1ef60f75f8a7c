import type { Game } from '../engine/game';
import type { Activity } from '../records/party';
import { staysAtSite } from '../time/clock';
import { fireDue } from './advance-clock';
import { explore } from './explore';
import { journey } from './journey';
import { spendLazybonesWatch } from './lazybones-watch';
import { leaveSite } from './leaving';
import { work } from './own-activity';
import { rest, restUntilDawn } from './rest';
import { search } from './search';
import { travel } from './travel';
import { keepWeather } from './weather';

function run(game: Game, activity: Activity): boolean {
  switch (activity.kind) {
    case 'travel':
      return travel(game, activity);
    case 'journey':
      return journey(game);
    case 'explore':
      return explore(game, activity);
    case 'search':
      return search(game, activity);
    case 'lazybones':
      return spendLazybonesWatch(game, activity);
    case 'rest':
      return rest(game, activity);
    case 'night':
      return restUntilDawn(game, activity);
    case 'activity':
      return work(game, activity);
  }
}

/** Runs an activity until it ends or is interrupted. Whatever else was under way is abandoned. */
export function pursue(game: Game, activity: Activity): void {
  const { party } = game;
  party.met = [];
  keepWeather(game);
  if (!staysAtSite(activity)) leaveSite(game);
  party.activity = activity;
  const isFinished = run(game, activity);
  // An encounter in the last minute still finds them at what they were doing.
  fireDue(game);
  if (isFinished) party.activity = undefined;
}
