import type { JSX } from 'preact';
import { Sheet } from '../../../kit/Sheet';
import { LayoutChoices } from '../../../shared/map/LayoutChoices';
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
    </Sheet>
  );
}
