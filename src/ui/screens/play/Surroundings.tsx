import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { middleOf, outlineOf, tilt } from '../../../core/geometry/subsections';
import { timesSearched } from '../../../core/hexes/searches';
import { terrainOf } from '../../../core/hexes/terrain';
import { drawnOutline } from '../../shared/diagram/frame';
import { HexDiagram, type Marked } from '../../shared/diagram/HexDiagram';
import { terrainColour } from '../../shared/hexes/land-colours';
import { factsOn } from '../../shared/result/passages';
import { select, selected } from '../../shared/search/selection';
import { view } from '../../shared/session/view';
import { NeighbouringLand, Neighbours } from './Neighbours';
import { isBeginning } from './Welcome';
import './surroundings.css';

/** While the Lazybones card is up, the diagram shows the hex that it imagines, until its find is put on the real one. */
const imagined = computed(() => {
  const [{ hex }, card] = [view.tray.value, view.card.value];
  const roll = factsOn(card, 'lazybones');
  if (!roll || hex?.grid !== view.rules.value.grid || factsOn(card, 'identified')?.drawnAs) return undefined;
  const content: Marked = {
    kind: 'adventure',
    point: middleOf(roll.content, hex.grid),
    status: roll.outcome === 'found' ? 'found' : 'hidden',
  };
  return { roll, tried: hex.tried, features: [content] };
});

function PartyHex(): JSX.Element {
  const [hex, rules, { layout }] = [view.hex.value, view.rules.value, view.campaign.value];
  const terrain = terrainOf(hex, rules);
  const { roll, tried, features } = imagined.value ?? {};
  return (
    <HexDiagram
      grid={rules.grid}
      layout={layout}
      colour={terrainColour(terrain)}
      land={hex.terrain === undefined ? undefined : terrain.like}
      ways={view.ways.value}
      inSurroundings
      features={features ?? hex.features}
      searched={tried ?? timesSearched(hex, rules.grid)}
      tries={tried !== undefined}
      selected={[selected.value]}
      onSelect={select}
    >
      {roll?.searches.map(({ subsection }, index) => (
        <polygon
          key={index}
          class={roll.outcome === 'found' && subsection === roll.content ? 'looked lucky' : 'looked'}
          points={drawnOutline(outlineOf(subsection, rules.grid), layout)}
        />
      ))}
    </HexDiagram>
  );
}

/** The party's hex among its neighbours. It fills whatever room it is given. */
export function Surroundings(): JSX.Element {
  const { layout } = view.campaign.value;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a size container in every browser.
    <div class="surroundings" role="group" aria-label="This hex and its neighbours">
      <div class={layout.tops}>
        <div class="hex-box">
          {/* biome-ignore lint/a11y/noSvgWithoutTitle: the group round it has the name. */}
          <svg viewBox="-100 -100 200 200">
            <NeighbouringLand />
            <PartyHex />
            <g class="party-token">
              {isBeginning.value && (
                <path class="invitation" d="M12-3Q62-6 98-40" transform={`rotate(${tilt(layout) * 0.8})`} />
              )}
              <circle r="7.5" />
              <path d="M0-4.4 4.2 3h-8.4z" />
            </g>
          </svg>
          <Neighbours invites={isBeginning.value} />
        </div>
      </div>
    </div>
  );
}
