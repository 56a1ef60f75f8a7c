import type { Table } from '../../core/records/table';
import { table } from '../build/rows';

export const ENCOUNTER_DETAILS: Table[] = [
  table('Reaction', ['attacks', [3, 'hostile'], [3, 'wary'], [3, 'curious'], 'helpful']),
  table('Surprise', [
    [2, 'surprised'],
    [4, 'not surprised'],
  ]),
  table('Distance', ['4d6x10 yards']),
];
