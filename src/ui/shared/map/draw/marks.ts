import type { Point } from '../../../../core/geometry/hex';
import { outlineOf, tilt, turn } from '../../../../core/geometry/subsections';
import { WILDNESS } from '../../../../core/hexes/terrain';
import type { ChartFeature } from '../../../../core/map/chart';
import { FEATURE_SHAPES } from '../../hexes/art';
import { GLYPHS_FROM } from './ground';
import type { PlacedHex } from './hex-index';
import { type Pen, pathOf } from './pen';

/** What is still hidden is shown only from this many pixels to a radius, or it would crowd a stocked map. */
const HIDDEN_FROM = 26;

const TOWER = 'M-34 44L-28-14L-38-22V-46H-22V-34H-8V-46H8V-34H22V-46H38V-22L28-14L34 44ZM-9 44V24Q0 8 9 24V44';
const BASE_SHAPES = { fortified: TOWER, home: `${TOWER}M0-46V-84L30-74L0-63` };

export function placeOf(pen: Pen, placed: PlacedHex, feature: ChartFeature): Point {
  const { x, y } = turn(feature, tilt(pen.scene.hexes.layout));
  // Marks are pulled in from the rim, where the labels are. Only with triangles does that keep each in its subsection.
  const share = pen.scene.grid === 6 ? 0.68 : 1;
  return pen.at(placed, x * share, y * share);
}

/** A visited hex has an inner ring, and a searched subsection is hatched as it is on Play. */
export function drawVisitsAndSearches(pen: Pen, inView: readonly PlacedHex[]): void {
  const { ctx, scale, colours, scene } = pen;
  if (scale < GLYPHS_FROM) return;
  ctx.beginPath();
  for (const placed of inView) if (placed.hex.visited) pen.outline(placed, undefined, 0.88);
  pen.stroke(colours.ink, Math.min(1.2, scale * 0.05), [], 0.45);

  const degrees = tilt(scene.hexes.layout);
  for (const placed of inView) {
    if (!placed.hex.searched?.length || !pen.near(placed, 1)) continue;
    ctx.save();
    ctx.beginPath();
    for (const subsection of placed.hex.searched) {
      pen.outline(
        placed,
        outlineOf(subsection, scene.grid).map((corner) => turn(corner, degrees)),
      );
    }
    pen.fill(colours.ink, 0.07);
    ctx.clip();
    ctx.beginPath();
    const { x, y } = pen.at(placed);
    for (let along = -2 * scale; along < 2 * scale; along += Math.max(4, scale / 9)) {
      ctx.moveTo(x + along - scale, y + scale);
      ctx.lineTo(x + along + scale, y - scale);
    }
    pen.stroke(colours.ink, 1, [], 0.3);
    ctx.restore();
  }
}

export function drawBases(pen: Pen, inView: readonly PlacedHex[]): void {
  const { scale, colours } = pen;
  for (const placed of inView) {
    const { base } = placed.hex;
    if (base)
      pen.stamp(pathOf(BASE_SHAPES[base]), pen.at(placed), Math.max(13, scale * 0.72), colours.panel, colours.ink, 1.3);
  }
}

export function drawMarks(pen: Pen, inView: readonly PlacedHex[]): void {
  const { ctx, scale, colours } = pen;
  if (scale < GLYPHS_FROM) return;

  const size = Math.min(6, 1.4 + scale * 0.075);
  for (const placed of inView) {
    if (!pen.near(placed, 1.1)) continue;
    for (const feature of placed.hex.features ?? []) {
      if (feature.status === 'hidden' && scale < HIDDEN_FROM) continue;
      const [shape, at] = [pathOf(FEATURE_SHAPES[feature.kind ?? 'other']), placeOf(pen, placed, feature)];
      if (Math.min(at.x, at.y, pen.box.width * scale - at.x, pen.box.height * scale - at.y) < -size * 2) continue;
      if (feature.status === 'found') pen.stamp(shape, at, size * 1.15, colours.accent, colours.paper, 1);
      else if (feature.status === 'cleared') pen.stamp(shape, at, size, colours.soft, colours.paper, 1);
      else pen.stamp(shape, at, size * 0.8, colours.paper, colours.soft, 1);
    }
  }

  if (pen.scene.lens !== 'wildness') return;
  // One pip, two or three, so that wildness is not told by colour alone.
  ctx.fillStyle = colours.ink;
  for (const placed of inView) {
    const pips = placed.hex.wildness ? WILDNESS.indexOf(placed.hex.wildness) + 1 : 0;
    for (let pip = 0; pip < pips; pip++) {
      const { x, y } = pen.at(placed, (pip - (pips - 1) / 2) * 0.22 - 0.06, -0.5);
      ctx.fillRect(x, y, scale * 0.12, scale * 0.12);
    }
  }
}
