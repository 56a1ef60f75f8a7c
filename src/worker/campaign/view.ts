import type { Reader } from '../../core/engine/world';
import type { Stretch } from '../../core/geometry/roads';
import { blankHex } from '../../core/hexes/terrain';
import { type Neighbour, neighboursOf, waysThrough } from '../../core/map/surroundings';
import { weatherMp, weatherOn } from '../../core/procedures/days-weather';
import { trayOf } from '../../core/procedures/tray';
import type { Calendar } from '../../core/records/calendar';
import type { Campaign } from '../../core/records/campaign';
import type { Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import type { Card } from '../../core/records/log';
import type { Party } from '../../core/records/party';
import { takenOverBy } from '../../core/records/procedure';
import type { Rules } from '../../core/records/rules';
import type { Tray } from '../../core/records/tray';
import type { Failure } from '../../storage/buffered-store';
import type { SavedCampaign } from '../../storage/saved-campaign';

/** What is always on screen. Anything else is asked for with a query. */
export interface View {
  id: string;
  revision: number;
  /** Its counter of ids is left out, or most taps would redraw all that depends on the map's layout. */
  campaign: Omit<Campaign, 'nextId'>;
  rules: Rules;
  calendar: Calendar | undefined;
  party: Party;
  /** How many the campaign has. */
  parties: number;
  card: Card | undefined;
  tray: Tray;
  /** Today's weather, and the MP that it adds to every hex. */
  weather: string | undefined;
  weatherMp: number;
  hex: Hex;
  /** The roads and rivers in `hex`. */
  ways: Stretch[];
  /** In the order of `DIRECTIONS`. */
  neighbours: Neighbour[];
  /** The names of the procedure's own activities that take over the buttons Search and Explore, if any do. */
  takenOver: [search: string | undefined, explore: string | undefined];
  /** The names of the steps that Undo and Redo would take. */
  undo: string | undefined;
  redo: string | undefined;
  /** Why there is unsaved work, while there is. */
  notSaved: Failure | undefined;
  damaged: string[];
}

export function viewOf(saved: SavedCampaign, world: Reader): View {
  const { id, head, store, damaged } = saved;
  const { rules, party } = world;
  const { nextId: _, ...campaign } = world.campaign;
  const ways = waysThrough(world, party.hex);
  return {
    id,
    revision: head.revision,
    campaign,
    rules,
    calendar: world.get('calendar', ONLY),
    party,
    parties: world.all('party').length,
    card: world.get('card', party.id),
    tray: trayOf(world),
    weather: weatherOn(world),
    weatherMp: weatherMp(world),
    hex: world.get('hex', party.hex) ?? blankHex(party.hex),
    ways,
    neighbours: neighboursOf(world, ways),
    takenOver: [takenOverBy(rules, 'Search')?.name, takenOverBy(rules, 'Explore')?.name],
    undo: head.steps[head.done - 1],
    redo: head.steps[head.done],
    notSaved: store.failure,
    damaged,
  };
}

/** Only the parts that differ, so that the page redraws only what changed. */
export function changedParts(before: View | undefined, after: View): Partial<View> {
  const old = new Map<string, unknown>(Object.entries(before ?? {}));
  const differs = ([part, value]: [string, unknown]): boolean =>
    !old.has(part) ||
    // A record is replaced only when it changes, but these are made anew for each view.
    (Array.isArray(value) || part === 'campaign'
      ? JSON.stringify(value) !== JSON.stringify(old.get(part))
      : value !== old.get(part));
  return Object.fromEntries(Object.entries(after).filter(differs));
}
