import type { Game } from '../game';
import type { Terrain } from '../records/rules';
import { refuse } from '../refusal';

function terrainNamed(game: Game, name: string): Terrain {
  return game.edit('rules').terrains.find((it) => it.name === name) ?? refuse(`There is no terrain named “${name}”.`);
}

export const terrainCommands = {
  editTerrain(game: Game, { name, fields }: { name: string; fields: Partial<Omit<Terrain, 'name'>> }): string {
    Object.assign(terrainNamed(game, name), fields);
    return `editing ${name}`;
  },
};
