import type { JSX } from 'preact';
import { Select } from '../../../kit/Select';
import { Sheet } from '../../../kit/Sheet';
import { LayoutChoices } from '../../../shared/map/LayoutChoices';
import { LABEL_STYLES } from '../../../shared/map/label-styles';
import { act } from '../../../shared/session/send';
import { view } from '../../../shared/session/view';
import { closeSheet } from '../state/tools';

export function GridSheet(): JSX.Element {
  return (
    <Sheet title="Grid" onClose={closeSheet}>
      <LayoutChoices layout={view.campaign.value.layout} onChange={(layout) => act({ type: 'setLayout', layout })} />
      <small>
        Every hex keeps its label and all that is in it. Some get new neighbours, so any journey under way ends.
      </small>
      <Select
        label="Labels are written like"
        hint="Links to hexes are rewritten, and lead where they did."
        value={view.campaign.value.labelStyle ?? 'plain'}
        options={LABEL_STYLES}
        onChange={(style) => act({ type: 'setLabelStyle', style })}
      />
    </Sheet>
  );
}
