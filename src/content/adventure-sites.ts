import type { Table } from '../core/records/table';
import { table } from './build';

export const ADVENTURE_SITES: Table[] = [
  table(
    'Adventure site',
    [
      'The Fallen Moon: a ball of pitted silver rock as big as a keep, with a hatch ajar. Its underside is stacked with ladders. Referee: 2d6 pale pilots need nine stolen parts to leave, and have taken hostages.',
    ],
    { place: 'adventure' },
  ),
];
