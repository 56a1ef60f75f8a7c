import type { Rules } from '../../../core/records/rules';
import type { Option } from '../../kit/Choices';

export const SEARCH_CHECKS: Option<Rules['searchChecks']>[] = [
  { value: 'watch', label: 'Once a watch' },
  { value: 'hourly', label: 'Hourly' },
  { value: 'none', label: 'None' },
];
