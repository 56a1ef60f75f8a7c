import type { Point } from '../../../../core/geometry/hex';
import type { ChartHex } from '../../../../core/map/chart';
import type { Land } from '../../../../core/records/rules';
import { toneOf, tonesOf } from '../../hexes/art';
import { terrainColour } from '../../hexes/land-colours';
import { css, mixed, type Rgb, rgbOf } from '../../hexes/rgb';
import { coloursFor, WILD_COLOURS } from './colours';
import { drawGlyph } from './glyphs';
import type { Context2D } from './pen';
import type { Scene } from './scene';

/** How the ground of a hex is painted. */
export interface HexStyle {
  /** Equal styles have equal names, so it is the key to their cached sprites. */
  name: string;
  ground: Rgb;
  land: Land | undefined;
  /** Not yet on the players' map. */
  unseen: boolean;
  dark: boolean;
}

export function plainStyle(colour: string, land: Land | undefined, dark: boolean, unseen = false): HexStyle {
  const ground = mixed(rgbOf(colour), rgbOf(coloursFor(dark).paper), unseen ? (dark ? 0.26 : 0.34) : 0);
  return { name: `${ground} ${land} ${dark}`, ground, land, unseen, dark };
}

/** Gives each hex's style, or nothing for blank paper. */
export function stylesIn({ terrains, regions, lens, dark }: Scene): (hex: ChartHex) => HexStyle | undefined {
  const known = new Map<string | undefined, Map<string | undefined, (HexStyle | undefined)[]>>();

  function styleOf(hex: ChartHex): HexStyle | undefined {
    const terrain = terrains.find(({ name }) => name === hex.terrain);
    const like = hex.terrain === undefined ? undefined : (terrain?.like ?? 'Plains');
    const region = lens === 'region' ? regions?.find(({ id }) => id === hex.region) : undefined;
    const tint = lens === 'wildness' ? hex.wildness && WILD_COLOURS[hex.wildness] : region?.colour;
    if (tint) return plainStyle(terrainColour({ like: 'Plains', colour: tint }, dark), like, dark);
    if (lens) return like && plainStyle(coloursFor(dark).grid, like, dark, true);
    return like && plainStyle(terrainColour(terrain ?? { like }, dark), like, dark, !hex.seen);
  }

  // This runs for every hex in sight, so it looks styles up in nested maps and builds no string.
  return (hex) => {
    const byTint = known.get(hex.terrain) ?? new Map();
    if (byTint.size === 0) known.set(hex.terrain, byTint);
    const styles: (HexStyle | undefined)[] = byTint.get(lens && hex[lens]) ?? [];
    if (styles.length === 0) {
      styles.push(styleOf({ ...hex, seen: undefined }), styleOf({ ...hex, seen: true }));
      byTint.set(lens && hex[lens], styles);
    }
    return styles[hex.seen ? 1 : 0];
  };
}

/** One hex about the origin, in canvas pixels. A `variant` past the last has no glyph. */
export function drawHex(
  ctx: Context2D,
  { ground, land, unseen, dark }: HexStyle,
  variant: number,
  corners: readonly Point[],
  radius: number,
  density: number,
): void {
  const tone = (depth: number): string => toneOf(ground, depth, dark);
  ctx.beginPath();
  for (const { x, y } of corners) ctx.lineTo(x * radius, y * radius);
  ctx.closePath();
  ctx.fillStyle = tone((variant % 3) * 0.018);
  ctx.fill();
  ctx.strokeStyle = dark ? css(mixed(ground, [0, 0, 0], 0.28)) : tone(0.17);
  ctx.lineWidth = Math.max(1.6, density * 0.9);
  ctx.stroke();
  if (!land) return;
  // Close up, the names of features are written over the glyph.
  const faint = unseen || radius / density >= 84;
  drawGlyph(ctx, land, variant, radius, Math.max(density * 0.7, radius * 0.03), tonesOf(land, ground, dark, faint));
}
