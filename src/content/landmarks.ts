import type { Table } from '../core/records/table';
import { table } from './build';
import { FATES } from './landmarks/fates';
import { MATERIALS } from './landmarks/materials';
import { NATURAL_LANDMARKS } from './landmarks/natural';
import { ODDITIES } from './landmarks/oddities';
import { SHAPES } from './landmarks/shapes';
import { USES } from './landmarks/uses';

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
