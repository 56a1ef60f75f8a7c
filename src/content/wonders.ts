import type { Table } from '../core/records/table';
import { table } from './build';

export const WONDERS: Table[] = [
  table(
    'Wonder',
    [
      'The Standing Rain: a shower that stopped in mid-fall long ago, each drop hanging where it was. Referee: A drop swallowed holds off a poison or a wound for one day. At the centre hangs the lightning.',
    ],
    { place: 'wonder' },
  ),
];
