import type { Point } from '../../../../core/geometry/hex';
import type { ChartHex } from '../../../../core/map/chart';
import type { Land } from '../../../../core/records/rules';
import { terrainColour } from '../../hexes/land-colours';
import { drawGlyph } from './glyphs';
import { css, deepened, inksFor, mixed, type Rgb, rgbOf, WILD_COLOURS } from './inks';
import type { Ink } from './pen';
import type { Scene } from './scene';

/** How the ground of a hex is painted. */
export interface Look {
  /** Alike for looks that are alike. */
  name: string;
  ground: Rgb;
  land: Land | undefined;
  /** Not yet on the players' map. */
  veiled: boolean;
  dark: boolean;
}

const WHITE = [255, 252, 240];

export function plainLook(colour: string, land: Land | undefined, dark: boolean, veiled = false): Look {
  const ground = mixed(rgbOf(colour), rgbOf(inksFor(dark).paper), veiled ? (dark ? 0.26 : 0.34) : 0);
  return { name: `${ground} ${land} ${dark}`, ground, land, veiled, dark };
}

/** Gives each hex's look, or nothing for blank paper. */
export function looksIn({ terrains, regions, lens, dark }: Scene): (hex: ChartHex) => Look | undefined {
  const known = new Map<string | undefined, Map<string | undefined, (Look | undefined)[]>>();

  function lookOf(hex: ChartHex): Look | undefined {
    const terrain = terrains.find(({ name }) => name === hex.terrain);
    const like = hex.terrain === undefined ? undefined : (terrain?.like ?? 'Plains');
    const region = lens === 'region' ? regions?.find(({ id }) => id === hex.region) : undefined;
    const tint = lens === 'wildness' ? hex.wildness && WILD_COLOURS[hex.wildness] : region?.colour;
    if (tint) return plainLook(terrainColour({ like: 'Plains', colour: tint }, dark), like, dark);
    if (lens) return like && plainLook(inksFor(dark).grid, like, dark, true);
    return like && plainLook(terrainColour(terrain ?? { like }, dark), like, dark, !hex.seen);
  }

  // This runs for every hex in sight, so it builds no key.
  return (hex) => {
    const byTint = known.get(hex.terrain) ?? new Map();
    if (byTint.size === 0) known.set(hex.terrain, byTint);
    const looks: (Look | undefined)[] = byTint.get(lens && hex[lens]) ?? [];
    if (looks.length === 0) {
      looks.push(lookOf({ ...hex, seen: undefined }), lookOf({ ...hex, seen: true }));
      byTint.set(lens && hex[lens], looks);
    }
    return looks[hex.seen ? 1 : 0];
  };
}

/** One hex about the origin, in canvas pixels. A `variant` past the last has no glyph. */
export function drawHex(
  ink: Ink,
  { ground, land, veiled, dark }: Look,
  variant: number,
  corners: readonly Point[],
  radius: number,
  density: number,
): void {
  const tone = (depth: number): string => css(dark ? mixed(ground, WHITE, depth * 0.55) : deepened(ground, depth));
  ink.beginPath();
  for (const { x, y } of corners) ink.lineTo(x * radius, y * radius);
  ink.closePath();
  ink.fillStyle = tone((variant % 3) * 0.018);
  ink.fill();
  ink.strokeStyle = dark ? css(mixed(ground, [0, 0, 0], 0.28)) : tone(0.17);
  ink.lineWidth = Math.max(1.6, density * 0.9);
  ink.stroke();
  if (!land) return;
  // Close up, the names of features are written over the glyph.
  const faint = veiled || radius / density >= 84;
  const leafy = land === 'Woods' || land === 'Jungle';
  drawGlyph(ink, land, variant, radius, Math.max(density * 0.7, radius * 0.03), {
    body: leafy || dark ? tone(0.16) : css(mixed(ground, WHITE, 0.4)),
    shade: dark ? css(mixed(ground, [0, 0, 0], 0.22)) : tone(leafy ? 0.42 : 0.3),
    line: tone((land === 'Water' ? 0.6 : 1) * (faint ? 0.6 : 0.9)),
  });
}
