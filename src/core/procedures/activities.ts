import type { Game } from '../engine/game';
import type { Activity } from '../records/party';
import { staysAtSite } from '../time/clock';
import { fireDue } from './advance-clock';
import { explore } from './explore';
import { journey } from './journey';
import { spendLazybonesWatch } from './lazybones-watch';
import { leaveSite } from './leaving';
import { rest } from './rest';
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
    case 'night':
      return rest(game, activity);
  }
}

/** Runs an activity until it ends or is interrupted. Whatever else was under way is abandoned. */
export function pursue(game: Game, activity: Activity): void {
  const { party } = game;
  party.met = [];
  keepWeather(game);
  if (!staysAtSite(activity)) leaveSite(game);
  party.activity = run(game, activity) ? undefined : activity;
  fireDue(game);
}
