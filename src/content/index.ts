import type { Table } from '../core/records/table';
import { ADVENTURE_SITES } from './tables/adventure-sites';
import { CREATURES } from './tables/creatures';
import { ENCOUNTER_DETAILS } from './tables/encounter-details';
import { FACTIONS } from './tables/factions';
import { LAIRS } from './tables/lairs';
import { LANDMARKS } from './tables/landmarks/index';
import { LESSER_PLACES } from './tables/lesser-places';
import { MERCHANTS } from './tables/merchants';
import { MOTIVES } from './tables/motives';
import { NAMES } from './tables/names';
import { NIGHT_CREATURES } from './tables/night-creatures';
import { OUTPOSTS } from './tables/outposts';
import { SETTLEMENTS } from './tables/settlements';
import { SPECIALS, STOCKING, WANDERING } from './tables/wandering';
import { WEATHER } from './tables/weather';
import { WONDERS } from './tables/wonders';

export const TABLE_GROUPS: { name: string; tables: Table[] }[] = [
  { name: 'Wandering', tables: WANDERING },
  { name: 'Creatures and factions', tables: [...CREATURES, ...NIGHT_CREATURES, ...FACTIONS] },
  { name: 'Encounter details', tables: [...MOTIVES, ...ENCOUNTER_DETAILS] },
  { name: 'Specials and stocking', tables: [...SPECIALS, ...STOCKING, ...MERCHANTS] },
  { name: 'Landmarks', tables: LANDMARKS },
  { name: 'Wonders', tables: WONDERS },
  { name: 'Adventure sites and lairs', tables: [...ADVENTURE_SITES, ...LAIRS] },
  { name: 'Lesser places', tables: LESSER_PLACES },
  { name: 'Settlements', tables: [...SETTLEMENTS, ...OUTPOSTS] },
  { name: 'Names', tables: NAMES },
  { name: 'Weather', tables: WEATHER },
];

export const BUILT_IN_TABLES: Table[] = TABLE_GROUPS.flatMap(({ tables }) => tables);
