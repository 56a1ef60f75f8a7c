import type { Terrain } from '../../core/records/rules';
import { isOnlyTerrain, nearestLand } from '../text/terrain-words';
import { folded } from '../text/words';
import type { FoundTable } from './build';
import { resultColumns } from './drafts';

const MEETINGS = /\b(?:encounters?|wandering|monsters?|creatures?|beasts?)\b/;
const FILLER = /\b(?:random|tables?|the|in|of|day|daytime|\d*d\d+|\d+)\b/g;
const OTHER_SUBJECT =
  /\b(?:weather|rumou?rs?|treasures?|loot|names?|forag\w+|features?|landmarks?|hazards?|plants?|herbs?|sights?|sounds?|night)\b/;

/** For each terrain, the table of encounters whose header or name speaks of it, or else of land like it. */
export function matchTerrains(
  tables: readonly FoundTable[],
  terrains: readonly Terrain[],
): { terrain: string; table: string }[] {
  const names = new Set(terrains.map(({ name }) => folded(name)));
  const wandering = tables.filter(({ about, draft }) => {
    const words = folded(about);
    const [result = -1, second] = resultColumns(draft);
    const context = folded(`${draft.heading} ${second === undefined ? (draft.headers[result] ?? '') : ''}`);
    if (OTHER_SUBJECT.test(words) || (OTHER_SUBJECT.test(context) && !MEETINGS.test(context))) return false;
    const rest = folded(words.replace(FILLER, ''));
    return MEETINGS.test(words) || MEETINGS.test(context) || isOnlyTerrain(rest) || names.has(rest);
  });
  const named = wandering.map(({ table, about }) => ({
    table: table.name,
    words: ` ${folded(about)} `,
    lands: about.split(/[,/&]| and /).map(nearestLand),
  }));
  return terrains.flatMap(({ name, like }) => {
    const match =
      named.find(({ words }) => words.includes(` ${folded(name)} `)) ?? named.find(({ lands }) => lands.includes(like));
    return match ? { terrain: name, table: match.table } : [];
  });
}
