import type { SearchChecks } from '../../../core/records/procedure';
import type { Option } from '../../kit/Choices';

export const SEARCH_CHECKS: Option<SearchChecks>[] = [
  { value: 'watch', label: 'Once a watch' },
  { value: 'hourly', label: 'Hourly' },
  { value: 'none', label: 'None' },
];
