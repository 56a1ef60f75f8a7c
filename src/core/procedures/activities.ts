import type { Game } from '../engine/game';
import type { Activity } from '../records/party';
import { formatDuration, isNight } from '../time/clock';
import { fireDue } from './advance-clock';
import { explore } from './explore';
import { rest } from './rest';
import { search } from './search';
import { journey, travel } from './travel';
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
    case 'rest':
    case 'night':
      return rest(game, activity);
  }
}

export function leaveSite(game: Game): void {
  const { party } = game;
  if (!party.site) return;
  const title = `Out of ${party.site.name || 'the site'}`;
  const lit = isNight(party.clock, game.rules) ? [] : party.supplies.filter(({ burns, inUse }) => burns && inUse);
  for (const light of lit) light.inUse = false;
  const working = `After ${formatDuration(party.clock - party.site.since)}.${lit.length > 0 ? ' Their lights are put out.' : ''}`;
  party.site = undefined;
  game.log({ kind: 'site', title, working, players: title });
}

/** Runs an activity until it ends or is interrupted. Whatever else was under way is abandoned. */
export function pursue(game: Game, activity: Activity): void {
  const { party } = game;
  party.met = [];
  keepWeather(game);
  if (activity.kind !== 'rest' && activity.kind !== 'night') leaveSite(game);
  party.activity = run(game, activity) ? undefined : activity;
  fireDue(game);
}
