import { BUILT_IN_TERRAINS } from '../../core/hexes/terrain';
import type { Table } from '../../core/records/table';
import { table } from '../build/rows';

export const WANDERING: Table[] = BUILT_IN_TERRAINS.map(({ name }) =>
  table(`${name} encounters`, [[4, `{${name} creatures}`], '{Faction}', '{Special}']),
);

export const SPECIALS: Table[] = [
  table('Civilized Specials', ['{Town}', '{Village}', '{Village}', '{Landmark}']),
  table('Borderlands Specials', [
    '{Village}',
    '{Village}',
    '{Landmark}',
    '{Landmark}',
    '{Wandering merchant}',
    '{Wonder}',
  ]),
  table('Wilderlands Specials', ['{Homestead}', '{Fort}', '{Demihuman village}', '{Wonder}', '{Wonder}', '{Landmark}']),
];

export const STOCKING: Table[] = [
  table('Obvious feature', [[5, '{Landmark}'], [2, '{Settlement}'], [2, '{Adventure site}'], '{Wonder}']),
  table('Hidden feature', [[4, '{Lair}'], [3, '{Adventure site}'], [2, '{Wonder}'], '{Homestead}']),
];
