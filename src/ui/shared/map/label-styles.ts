import type { LabelStyle } from '../../../core/geometry/label-style';
import type { Option } from '../../kit/Choices';

export const LABEL_STYLES: Option<LabelStyle>[] = [
  { value: 'plain', label: '0203 (a dash is a minus)' },
  { value: 'dotted', label: '02.03' },
  { value: 'dashed', label: '02-03' },
  { value: 'lettered', label: 'B3' },
  { value: 'twos-even', label: 'A02, A04, B03 (rows in twos)' },
  { value: 'twos-odd', label: 'A01, A03, B02 (rows in twos)' },
];
