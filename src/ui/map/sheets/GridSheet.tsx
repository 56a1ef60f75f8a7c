import type { JSX } from 'preact';
import type { Layout } from '../../../core/records/campaign';
import { Choices } from '../../kit/Choices';
import { Sheet } from '../../kit/Sheet';
import { act } from '../../session/send';
import { view } from '../../session/view';
import { closeSheet } from '../state';

export function GridSheet(): JSX.Element {
  const { layout } = view.campaign.value;
  const change = (part: Partial<Layout>): unknown => act({ type: 'setLayout', layout: { ...layout, ...part } });
  return (
    <Sheet title="Grid" onClose={closeSheet}>
      <Choices<Layout['tops']>
        label="Hexes"
        value={layout.tops}
        options={[
          { value: 'flat', label: 'Flat tops' },
          { value: 'pointy', label: 'Pointy tops' },
        ]}
        onChange={(tops) => change({ tops })}
      />
      <Choices<Layout['shifted']>
        label={layout.tops === 'flat' ? 'Columns that sit lower' : 'Rows that sit further right'}
        value={layout.shifted}
        options={[
          { value: 'even', label: 'Even' },
          { value: 'odd', label: 'Odd' },
        ]}
        onChange={(shifted) => change({ shifted })}
      />
      <small>
        Every hex keeps its label and all that is in it. Some get new neighbours, so any journey under way ends.
      </small>
    </Sheet>
  );
}
