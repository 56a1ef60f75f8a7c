import type { Table } from '../core/records/table';
import { ADVENTURE_SITES } from './adventure-sites';
import { CREATURES } from './creatures';
import { ENCOUNTER_DETAILS } from './encounter-details';
import { FACTIONS } from './factions';
import { LAIRS } from './lairs';
import { LANDMARKS } from './landmarks';
import { MERCHANTS } from './merchants';
import { NAMES } from './names';
import { NIGHT_CREATURES } from './night-creatures';
import { OUTPOSTS } from './outposts';
import { SETTLEMENTS } from './settlements';
import { SPECIALS, STOCKING, WANDERING } from './wandering';
import { WEATHER } from './weather';
import { WONDERS } from './wonders';

export const TABLE_GROUPS: { name: string; tables: Table[] }[] = [
  { name: 'Wandering', tables: WANDERING },
  { name: 'Creatures and factions', tables: [...CREATURES, ...NIGHT_CREATURES, ...FACTIONS] },
  { name: 'Encounter details', tables: ENCOUNTER_DETAILS },
  { name: 'Specials and stocking', tables: [...SPECIALS, ...STOCKING, ...MERCHANTS] },
  { name: 'Landmarks', tables: LANDMARKS },
  { name: 'Wonders', tables: WONDERS },
  { name: 'Adventure sites and lairs', tables: [...ADVENTURE_SITES, ...LAIRS] },
  { name: 'Settlements', tables: [...SETTLEMENTS, ...OUTPOSTS] },
  { name: 'Names', tables: NAMES },
  { name: 'Weather', tables: WEATHER },
];

export const BUILT_IN_TABLES: Table[] = TABLE_GROUPS.flatMap(({ tables }) => tables);
