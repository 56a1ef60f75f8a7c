import type { JSX } from 'preact';
import { capitalised } from '../../../core/common/words';
import { compass } from '../../../core/geometry/hex';
import { terrainOf } from '../../../core/hexes/terrain';
import type { HexLink } from '../../../worker/queries/worksheet';
import { href } from '../../kit/route';
import { terrainColour } from '../../shared/hexes/land-colours';
import { titleText } from '../../shared/session/labels';
import { view } from '../../shared/session/view';

function HexChip({ hex, lead }: { hex: HexLink; lead: string }): JSX.Element {
  const land = hex.terrain && terrainColour(terrainOf(hex, view.rules.value));
  return (
    <a class="button hex-chip" href={href('hex', hex.label)} style={{ background: land }}>
      <span>{lead} </span>
      {titleText(hex)}
    </a>
  );
}

/** Directions row by row, so that each neighbour sits on the side where it lies. */
const AS_ON_THE_MAP = { flat: [5, 0, 1, 4, 3, 2], pointy: [5, 0, 4, 1, 3, 2] };

export function NeighbourLinks({ neighbours }: { neighbours: HexLink[] }): JSX.Element {
  const { layout } = view.campaign.value;
  return (
    <nav class="hex-neighbours" data-tops={layout.tops} aria-label="Neighbours">
      {AS_ON_THE_MAP[layout.tops].map((direction) => {
        const hex = neighbours[direction];
        return hex && <HexChip key={direction} hex={hex} lead={capitalised(compass(direction, layout))} />;
      })}
    </nav>
  );
}
