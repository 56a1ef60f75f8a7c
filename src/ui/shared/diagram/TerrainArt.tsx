import type { JSX } from 'preact';
import type { Point } from '../../../core/geometry/hex';
import type { Land } from '../../../core/records/rules';
import { ARRANGEMENTS, type Motif, tonesOf } from '../hexes/art';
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

const scaledMotifs = new Map<Land, Motif[]>();

function motifsOf(land: Land): Motif[] {
  const motifs =
    scaledMotifs.get(land) ??
    ARRANGEMENTS[land].flat().map(([{ body, shade, line }, , , size]) => {
      const scaled = (path = ''): string =>
        path.replace(/[\d.]+/g, (length) => String(Math.round(Number(length) * Math.min(size, 1) * SCALE * 100) / 100));
      return { body: scaled(body), shade: scaled(shade), line: scaled(line) };
    });
  scaledMotifs.set(land, motifs);
  return motifs;
}

/** The map's motifs for a land, one to a spot. They share three paths, as Play may have thirty to draw at a tap. */
export function TerrainArt({ land, ground, spots, faint }: Props): JSX.Element {
  const motifs = motifsOf(land);
  const tones = tonesOf(land, rgbOf(ground), isDark.value, faint);
  const [body = '', shade, line] = (['body', 'shade', 'line'] as const).map((part) =>
    spots
      .map(({ x, y }, index) => {
        const path = motifs[index % motifs.length]?.[part];
        return path && `M${x} ${y + 8}${path}`;
      })
      .join(''),
  );
  return (
    <g class="terrain-art" opacity={faint ? 0.7 : undefined}>
      <path d={body} fill={tones.body} />
      <path d={shade} fill={tones.shade} />
      <path d={body + line} stroke={tones.line} />
    </g>
  );
}
