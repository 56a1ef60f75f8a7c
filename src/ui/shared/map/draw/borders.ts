import { cellOf, DIRECTIONS } from '../../../../core/geometry/hex';
import { GLYPHS_FROM } from './ground';
import { keyOf, type Spot } from './hex-index';
import type { Pen } from './pen';

function traceSides(pen: Pen, spots: readonly Spot[], wanted: (spot: Spot, side: number) => boolean, inset = 0): void {
  pen.ink.beginPath();
  for (const spot of spots) for (const side of DIRECTIONS) if (wanted(spot, side)) pen.side(spot, side, inset);
}

export function waterIn({ scene }: Pen): Set<string | undefined> {
  return new Set(scene.terrains.flatMap(({ name, like }) => (like === 'Water' ? name : [])));
}

/** Shores, the edge of what the players have seen, and the borders of regions. */
export function drawBorders(pen: Pen, spots: readonly Spot[]): void {
  const { scale, inks } = pen;
  const { hexIndex, regions = [] } = pen.scene;
  if (scale >= GLYPHS_FROM) {
    const water = waterIn(pen);
    const lakes = spots.filter(({ hex }) => water.has(hex.terrain));
    traceSides(pen, lakes, (spot, side) => {
      const terrain = hexIndex.beside(spot, side)?.terrain;
      return terrain !== undefined && !water.has(terrain);
    });
    pen.stroke(inks.river, Math.max(1, scale * 0.05));

    const seen = spots.filter(({ hex }) => hex.seen);
    traceSides(pen, seen, (spot, side) => {
      const next = hexIndex.beside(spot, side);
      return next?.terrain !== undefined && !next.seen;
    });
    pen.stroke(inks.soft, Math.min(2, scale * 0.06), [], 0.8);
  }

  if (regions.length === 0) return;
  const present = new Set(spots.map(({ hex }) => hex.region));
  const width = scale < GLYPHS_FROM ? 1 / pen.frame.density : Math.min(4, scale * 0.09);
  for (const { id, colour } of regions.filter(({ id }) => present.has(id))) {
    const inside = spots.filter(({ hex }) => hex.region === id);
    traceSides(pen, inside, (spot, side) => hexIndex.beside(spot, side)?.region !== id, (width * 0.5 + 0.5) / scale);
    pen.stroke(colour, width, [], scale < GLYPHS_FROM ? 1 : 0.6);
  }
}

export function drawReach(pen: Pen): void {
  const { hexIndex, reach } = pen.scene;
  if (!reach) return;
  const cells = reach.map(cellOf);
  const keys = new Set(cells.map(keyOf));
  const near = cells.filter((cell) => pen.near(pen.centre(cell), 2));
  pen.ink.beginPath();
  for (const cell of near) pen.outline(pen.centre(cell));
  pen.fill(pen.inks.reach, 0.07);
  pen.ink.beginPath();
  for (const cell of near) {
    for (const side of DIRECTIONS) if (!keys.has(hexIndex.keyBeside(cell, side))) pen.side(pen.centre(cell), side);
  }
  const width = Math.min(3, 1 + pen.scale * 0.06);
  pen.stroke(pen.inks.reach, width * 5, [], 0.22);
  pen.stroke(pen.inks.paper, width + 2.5);
  pen.stroke(pen.inks.reach, width);
}
