import type { Table } from '../../../core/records/table';
import { table } from '../../build/rows';
import { FATES } from './fates';
import { MATERIALS } from './materials';
import { NATURAL_LANDMARKS } from './natural';
import { ODDITIES } from './oddities';
import { SHAPES } from './shapes';
import { USES } from './uses';

const BUILT = '{Namesake} {local landmark shapes}, made of {local landmark materials} and {local landmark fates}.';
const NATURAL = '{Namesake} {local natural landmarks}.';
const ODD = '{Landmark oddities}. Referee: {local landmark uses}.';
const PLAIN = 'Referee: {Landmark secrets}. {local landmark uses}.';

export const LANDMARKS: Table[] = [
  table('Landmark', [[3, `${BUILT} ${ODD}`], [3, `${BUILT} ${PLAIN}`], `${NATURAL} ${ODD}`, `${NATURAL} ${PLAIN}`], {
    place: 'landmark',
  }),
  ...SHAPES,
  ...MATERIALS,
  ...FATES,
  ...ODDITIES,
  ...USES,
  ...NATURAL_LANDMARKS,
];
