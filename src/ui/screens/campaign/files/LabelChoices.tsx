import type { JSX } from 'preact';
import { Select } from '../../../kit/Select';
import { Switch } from '../../../kit/Switch';
import { LABEL_STYLES } from '../../../shared/map/label-styles';
import type { PartProps } from './ImportSheet';

/** How the file's labels are read. */
export function LabelChoices({ preview, choices, choose }: PartProps): JSX.Element | null {
  const labels = choices.labels ?? preview.labels;
  if (!labels) return null;
  return (
    <>
      <Select
        label="Labels are written like"
        value={labels.style}
        options={LABEL_STYLES}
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
