import { refuse } from '../common/refusal';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { TimeCategory, Underway } from '../records/party';
import { type OwnActivity, takenOverBy } from '../records/procedure';
import { crossingMinutes, watchMinutes } from '../time/clock';
import { sayActivity } from '../wording/activities';
import { countOnHex, spend } from './advance-clock';
import { expectEncounter, groundHere } from './checks';
import { carryOut } from './outcomes';

export function activityNamed({ rules }: Reader, name: string): OwnActivity {
  return rules.activities.find((it) => it.name === name) ?? refuse(`This procedure has no activity named “${name}”.`);
}

export function minutesOf(world: Reader, { length }: OwnActivity): number {
  if (length === 'hex') return crossingMinutes(groundHere(world).mp, world.party, world.rules);
  return length === 'watch' ? watchMinutes(world.rules) : length;
}

function categoryOf({ rules }: Reader, activity: OwnActivity): TimeCategory {
  if (activity === takenOverBy(rules, 'Explore')) return 'explore';
  return activity === takenOverBy(rules, 'Search') ? 'search' : 'other';
}

/** Works at one of the procedure's own activities. [H] Only a finished one gives its result. Tells whether it is. */
export function work(game: Game, underway: Underway<'activity'>): boolean {
  const { name, minutes } = underway;
  const activity = activityNamed(game, name);
  const category = categoryOf(game, activity);
  // One that costs the hex's MP comes out of the day's travel.
  const passed = spend(game, underway.left, activity.length === 'hex' ? 'travel' : category, { activity: name });
  countOnHex(game, category, passed);
  underway.left -= passed;

  const finished = underway.left === 0;
  if (finished || passed > 0)
    game.log(sayActivity({ kind: 'worked', name, minutes: minutes - underway.left, finished }));
  if (!finished) return false;
  if (activity.does === 'encounter') expectEncounter(game, { due: game.party.clock });
  carryOut(game, name, activity);
  return true;
}
