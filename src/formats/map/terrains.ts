import { BUILT_IN_TERRAINS } from '../../core/hexes/terrain';
import type { Land, Terrain } from '../../core/records/rules';
import { doubtful, quoted, type Remark } from '../text/remarks';
import { nearestLand } from '../text/terrain-words';
import { keyOf } from '../text/words';
import type { FoundHex, FoundMap } from './found-map';
import { terrainRules } from './terrain-rules';

const LONGEST_NAME = 40;
const MOST_NEW = 60;

/**
 * Gives each hex a terrain that the campaign has, or one of those returned as new. Prose, and words past the commonest
 * sixty, go to the notes instead: each terrain is a button at the table.
 */
export function settleTerrains(
  map: FoundMap,
  known: readonly Terrain[],
  chosenLikes: readonly { name: string; like: Land }[] = [],
): { hexes: FoundHex[]; terrains: Terrain[]; remarks: Remark[] } {
  const uses = new Map<string, { name: string; line: number; file: string | undefined; count: number }>();
  for (const { terrain, line, file } of map.hexes) {
    if (!terrain) continue;
    const use = uses.get(keyOf(terrain)) ?? { name: terrain, line, file, count: 0 };
    use.count++;
    uses.set(keyOf(terrain), use);
  }

  const names = new Map(known.map(({ name }) => [keyOf(name), name]));
  const remarks: Remark[] = [];
  const terrains: Terrain[] = [];
  function add(name: string, like: Land): string {
    const numbers = known.find((it) => it.name === like) ?? BUILT_IN_TERRAINS.find((it) => it.name === like);
    if (numbers) terrains.push({ ...numbers, name });
    names.set(keyOf(name), name);
    return name;
  }

  for (const [key, { name, line, file }] of [...uses].sort(([, a], [, b]) => b.count - a.count)) {
    if (names.has(key) || name.length > LONGEST_NAME || name.includes('\n') || terrains.length >= MOST_NEW) continue;
    const chosen = chosenLikes.find((it) => it.name === name)?.like;
    const given = map.terrains?.find((it) => it.name === name);
    if (given && (chosen ?? given.like) === given.like) {
      terrains.push(given);
      names.set(key, name);
      continue;
    }
    const like = chosen ?? nearestLand(name);
    if (!like) {
      remarks.push({
        ...doubtful(line, `The terrain ${quoted(name)} is new to Hexwatch, so it travels like Plains.`),
        file,
      });
    }
    add(name, like ?? 'Plains');
  }

  const hexes = map.hexes.map((hex): FoundHex => {
    if (!hex.terrain) return hex;
    const terrain = names.get(keyOf(hex.terrain));
    if (terrain) return { ...hex, terrain };
    const like = nearestLand(hex.terrain);
    const why =
      terrains.length >= MOST_NEW ? `One file adds at most ${MOST_NEW} terrains` : 'It is too long for a terrain';
    remarks.push({ ...doubtful(hex.line, `${why}, so ${quoted(hex.terrain)} goes to the notes.`), file: hex.file });
    const notes = [...hex.notes, `Terrain: ${hex.terrain}`];
    return { ...hex, terrain: like && (names.get(keyOf(like)) ?? add(like, like)), notes };
  });
  // The file's numbers for a built-in terrain are taken unless the referee has changed that terrain too.
  const changed = known.flatMap((mine) =>
    terrainRules(mine) ? [] : (map.terrains?.find(({ name }) => name === mine.name) ?? []),
  );
  return { hexes, terrains: [...terrains, ...changed], remarks };
}
