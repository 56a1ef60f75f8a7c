import type { JSX } from 'preact';
import type { Layout } from '../../../core/records/campaign';
import { Choices } from '../../kit/Choices';

export function LayoutChoices({ layout, onChange }: { layout: Layout; onChange(layout: Layout): void }): JSX.Element {
  return (
    <>
      <Choices<Layout['tops']>
        label="Hex tops"
        value={layout.tops}
        options={[
          { value: 'flat', label: 'Flat' },
          { value: 'pointy', label: 'Pointy' },
        ]}
        onChange={(tops) => onChange({ ...layout, tops })}
      />
      <Choices<Layout['shifted']>
        label={layout.tops === 'flat' ? 'Lower columns' : 'Indented rows'}
        value={layout.shifted}
        options={[
          { value: 'even', label: 'Even' },
          { value: 'odd', label: 'Odd' },
        ]}
        onChange={(shifted) => onChange({ ...layout, shifted })}
      />
    </>
  );
}
