import type { JSX } from 'preact';
import type { LabelStyle } from '../../../../core/geometry/label-style';
import type { Option } from '../../../kit/Choices';
import { Select } from '../../../kit/Select';
import { Switch } from '../../../kit/Switch';
import type { PartProps } from './ImportSheet';

const STYLES: Option<LabelStyle>[] = [
  { value: 'plain', label: '0203 (a dash is a minus)' },
  { value: 'dotted', label: '02.03' },
  { value: 'dashed', label: '02-03' },
  { value: 'lettered', label: 'B3' },
  { value: 'twos-even', label: 'A02, A04, B03 (rows in twos)' },
  { value: 'twos-odd', label: 'A01, A03, B02 (rows in twos)' },
];

/** How the file's labels are read. */
export function LabelChoices({ preview, choices, choose }: PartProps): JSX.Element | null {
  const labels = choices.labels ?? preview.labels;
  if (!labels) return null;
  return (
    <>
      <Select
        label="Labels are written like"
        value={labels.style}
        options={STYLES}
        onChange={(style) => choose({ labels: { ...labels, style } })}
      />
      {labels.zerosDropped !== undefined && (
        <Switch
          label="1.1 means 01.10"
          hint="A spreadsheet drops a last zero."
          checked={labels.zerosDropped}
          onChange={(zerosDropped) => choose({ labels: { ...labels, zerosDropped } })}
        />
      )}
      {labels.dayFirst !== undefined && (
        <Switch
          label="8 January means 08-01"
          hint="A spreadsheet made dates of some labels. With this off, it means 01-08."
          checked={labels.dayFirst}
          onChange={(dayFirst) => choose({ labels: { ...labels, dayFirst } })}
        />
      )}
    </>
  );
}
