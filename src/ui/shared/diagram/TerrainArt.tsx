import type { JSX } from 'preact';
import type { Point } from '../../../core/geometry/hex';
import type { Land } from '../../../core/records/rules';
import { ARRANGEMENTS, tonesOf } from '../hexes/art';
import { isDark } from '../hexes/land-colours';
import { rgbOf } from '../hexes/rgb';

/** The size of a motif on a diagram, as a share of its size on the map. */
const SCALE = 0.56;

interface Props {
  land: Land;
  /** The colour of the ground, as `terrainColour` gives it. */
  ground: string;
  /** The middle of each motif. */
  spots: readonly Point[];
  /** Numbers or names will be written over it. */
  faint: boolean;
}

/** The map's motifs for a land, one to a spot. */
export function TerrainArt({ land, ground, spots, faint }: Props): JSX.Element {
  const motifs = ARRANGEMENTS[land].flat();
  const tones = tonesOf(land, rgbOf(ground), isDark.value, faint);
  return (
    <g class="terrain-art" stroke={tones.line} opacity={faint ? 0.7 : undefined}>
      {spots.map(({ x, y }, index) => {
        const [{ body, shade, line } = {}, , , size = 1] = motifs[index % motifs.length] ?? [];
        return (
          <g key={index} transform={`translate(${x} ${y + 8}) scale(${Math.min(size, 1) * SCALE})`}>
            {body && <path d={body} fill={tones.body} stroke="none" />}
            {shade && <path d={shade} fill={tones.shade} stroke="none" />}
            <path d={(body ?? '') + (line ?? '')} />
          </g>
        );
      })}
    </g>
  );
}
