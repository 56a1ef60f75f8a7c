import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { timesSearched } from '../../core/search-parties';
import { terrainOf } from '../../core/terrain';
import { HexDiagram } from '../diagram/HexDiagram';
import { terrainColour } from '../land-colours';
import { view } from '../session/view';
import { Neighbours } from './Neighbours';
import { select, selected } from './selection';

/** While the Lazybones card is up, the diagram shows what it has tried. */
const tried = computed(() => {
  const { hex } = view.party.value.lazybones;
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
