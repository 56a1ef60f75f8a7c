import * as v from 'valibot';
import { BUILT_IN_TERRAINS } from '../../core/hexes/terrain';
import { rulesSchema, type Terrain } from '../../core/records/rules';
import { asEntity, decodeEntities } from '../text/entities';

// Our exports say what a terrain is in one line: `like Hills, mp 3, table Waste encounters`.
// It lists only what differs from the built-in terrain.

const FIELDS = ['mp', 'n', 'lost', 'checks', 'wildness', 'colour', 'table', 'faction'] as const;

/** Nothing for a built-in terrain that has not been changed. */
export function terrainRules(terrain: Terrain): string {
  const builtIn = BUILT_IN_TERRAINS.find(({ name }) => name === terrain.like);
  const changed = FIELDS.filter((field) => terrain[field] !== undefined && terrain[field] !== builtIn?.[field]);
  if (terrain.name === terrain.like && changed.length === 0) return '';
  const parts = changed.map((field) => `${field} ${String(terrain[field]).replace(/[&,\n\r]/g, asEntity)}`);
  return [`like ${terrain.like}`, ...parts].join(', ');
}

export function terrainFromRules(name: string, rules: string): Terrain | undefined {
  const values = new Map(
    rules.split(',').map((part) => {
      const [field = '', ...words] = part.trim().split(' ');
      return [field.toLowerCase(), decodeEntities(words.join(' '))];
    }),
  );
  const builtIn = BUILT_IN_TERRAINS.find(({ like }) => like.toLowerCase() === values.get('like')?.toLowerCase());
  const fields = FIELDS.flatMap((field) => {
    const text = values.get(field);
    if (text === undefined) return [];
    return [[field, field === 'checks' ? text === 'true' : typeof builtIn?.[field] === 'number' ? Number(text) : text]];
  });
  const terrain = v.safeParse(rulesSchema.entries.terrains.item, { ...builtIn, ...Object.fromEntries(fields), name });
  return terrain.success ? terrain.output : undefined;
}
