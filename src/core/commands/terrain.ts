import { procedureOf } from '../campaign/change-procedure';
import { refuse } from '../common/refusal';
import { counted, someOf, tidied } from '../common/words';
import type { Game } from '../engine/game';
import { labelIn } from '../geometry/label-style';
import { BUILT_IN_TERRAINS, terrainNamed } from '../hexes/terrain';
import type { Land, Terrain } from '../records/rules';
import { renameTerrainTables } from '../tables/renaming';
import { tableId } from '../tables/tables';

function freeName(game: Game, typed: string, own?: string): string {
  const name = tidied(typed);
  const taken = game.rules.terrains.find((terrain) => terrain.name !== own && tableId(terrain.name) === tableId(name));
  if (/[{}]/.test(name)) refuse('A terrain’s name cannot hold { or }.');
  return taken ? refuse(`There is already a terrain named “${taken.name}”.`) : name;
}

function hexesOf(game: Game, terrain: string): string[] {
  return game.all('hex').flatMap((hex) => (hex.terrain === terrain ? [hex.label] : []));
}

export const terrainCommands = {
  /** It starts with the numbers that the terrain it is like has under the campaign's procedure. */
  addTerrain(game: Game, { name, like }: { name: string; like: Land }): string {
    const model =
      BUILT_IN_TERRAINS.find((terrain) => terrain.like === like) ?? refuse('Choose a terrain that it is like.');
    const free = freeName(game, name);
    game.edit('rules').terrains.push({ ...model, ...procedureOf(game.rules).terrains[like], name: free });
    return `adding ${free}`;
  },

  editTerrain(game: Game, { name, fields }: { name: string; fields: Partial<Omit<Terrain, 'name'>> }): string {
    Object.assign(terrainNamed(game.edit('rules'), name), fields);
    return `editing ${name}`;
  },

  renameTerrain(game: Game, { name, to }: { name: string; to: string }): string {
    const free = freeName(game, to, name);
    terrainNamed(game.edit('rules'), name).name = free;
    for (const label of hexesOf(game, name)) game.edit('hex', label).terrain = free;
    // Tables named for a standard terrain serve every terrain that is like it.
    if (!BUILT_IN_TERRAINS.some((terrain) => tableId(terrain.name) === tableId(name)))
      renameTerrainTables(game, name, free);
    return `renaming ${name}`;
  },

  /** A terrain that is on the map needs another to take its place. */
  deleteTerrain(game: Game, { name, replacement }: { name: string; replacement?: string | undefined }): string {
    const rules = game.edit('rules');
    const terrain = terrainNamed(rules, name);
    const hexes = hexesOf(game, name);
    if (hexes.length > 0 && (replacement === undefined || terrainNamed(rules, replacement) === terrain)) {
      refuse(
        `“${name}” is the terrain of ${counted(hexes.length, 'hex', 'hexes')}: ${someOf(hexes.map((hex) => labelIn(game, hex)))}.`,
      );
    }
    for (const label of hexes) game.edit('hex', label).terrain = replacement;
    rules.terrains = rules.terrains.filter((other) => other !== terrain);
    return `deleting ${name}`;
  },
};
