import type { Table } from '../../../core/records/table';
import { table } from '../../build/rows';
import { FATES } from './fates';
import { MATERIALS } from './materials';
import { NATURAL_LANDMARKS } from './natural';
import { ODDITIES } from './oddities';
import { SHAPES } from './shapes';
import { USES } from './uses';

export const LANDMARKS: Table[] = [
  table(
    'Landmark',
    [
      [
        3,
        '{Namesake} {local landmark shapes}, made of {local landmark materials} and {local landmark fates}. {Landmark oddities}. {local landmark uses}.',
      ],
      '{Namesake} {local natural landmarks}. {Landmark oddities}. {local landmark uses}.',
    ],
    { place: 'landmark' },
  ),
  ...SHAPES,
  ...MATERIALS,
  ...FATES,
  ODDITIES,
  ...USES,
  ...NATURAL_LANDMARKS,
];
