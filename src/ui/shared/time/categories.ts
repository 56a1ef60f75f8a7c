import type { TimeCategory } from '../../../core/records/party';
import type { Option } from '../../kit/Choices';

export const TIME_CATEGORIES: Option<TimeCategory>[] = [
  { value: 'travel', label: 'Travel' },
  { value: 'explore', label: 'Exploring' },
  { value: 'search', label: 'Searching' },
  { value: 'rest', label: 'Rest' },
  { value: 'site', label: 'At a site' },
  { value: 'other', label: 'Other' },
];
