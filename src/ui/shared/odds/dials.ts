import type { Rules } from '../../../core/records/rules';
import type { Option } from '../../kit/Choices';

export const DICE = [4, 6, 8, 10, 12, 20].map((value) => ({ value, label: `d${value}` }));
export const WATCHES = ([2, 3, 4, 6, 8] as const).map((value) => ({ value, label: `${value} h` }));
export const GRIDS: Option<Rules['grid']>[] = [
  { value: 6, label: '6 triangles' },
  { value: 12, label: '12 lozenges' },
  { value: 30, label: '30 hexes' },
];
