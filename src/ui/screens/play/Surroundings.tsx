import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { timesSearched } from '../../../core/hexes/searches';
import { terrainOf } from '../../../core/hexes/terrain';
import { HexDiagram } from '../../shared/diagram/HexDiagram';
import { terrainColour } from '../../shared/hexes/land-colours';
import { select, selected } from '../../shared/search/selection';
import { view } from '../../shared/session/view';
import { Neighbours } from './Neighbours';

/** While the Lazybones card is up, the diagram shows what it has tried. */
const tried = computed(() => {
  const { hex } = view.tray.value;
  const showing = view.card.value?.events.some(({ kind }) => kind === 'lazybones');
  return showing && hex?.grid === view.rules.value.grid ? hex.tried : undefined;
});

function PartyHex(): JSX.Element {
  const [hex, rules] = [view.hex.value, view.rules.value];
  return (
    <HexDiagram
      grid={rules.grid}
      layout={view.campaign.value.layout}
      colour={terrainColour(terrainOf(hex, rules))}
      features={hex.features}
      searched={tried.value ?? timesSearched(hex, rules.grid)}
      tries={tried.value !== undefined}
      selected={[selected.value]}
      onSelect={select}
    />
  );
}

export function Surroundings(): JSX.Element {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in.
    <svg viewBox="-125 -125 250 250" role="group" aria-label="This hex and its neighbours">
      <PartyHex />
      <Neighbours />
    </svg>
  );
}
