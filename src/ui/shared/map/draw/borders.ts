import { cellOf, DIRECTIONS } from '../../../../core/geometry/hex';
import { GLYPHS_FROM } from './ground';
import { keyOf, type PlacedHex } from './hex-index';
import type { Pen } from './pen';

function traceSides(
  pen: Pen,
  inView: readonly PlacedHex[],
  wanted: (placed: PlacedHex, side: number) => boolean,
  inset = 0,
): void {
  pen.ctx.beginPath();
  for (const placed of inView) for (const side of DIRECTIONS) if (wanted(placed, side)) pen.side(placed, side, inset);
}

export function waterIn({ scene }: Pen): Set<string | undefined> {
  return new Set(scene.terrains.flatMap(({ name, like }) => (like === 'Water' ? name : [])));
}

/** Shores, the edge of what the players have seen, and the borders of regions. */
export function drawBorders(pen: Pen, inView: readonly PlacedHex[]): void {
  const { scale, colours } = pen;
  const { hexes, regions = [] } = pen.scene;
  if (scale >= GLYPHS_FROM) {
    const water = waterIn(pen);
    const lakes = inView.filter(({ hex }) => water.has(hex.terrain));
    traceSides(pen, lakes, (placed, side) => {
      const terrain = hexes.beside(placed, side)?.terrain;
      return terrain !== undefined && !water.has(terrain);
    });
    pen.stroke(colours.river, Math.max(1, scale * 0.05));

    const seen = inView.filter(({ hex }) => hex.seen);
    traceSides(pen, seen, (placed, side) => {
      const next = hexes.beside(placed, side);
      return next?.terrain !== undefined && !next.seen;
    });
    pen.stroke(colours.soft, Math.min(2, scale * 0.06), [], 0.8);
  }

  if (regions.length === 0) return;
  const present = new Set(inView.map(({ hex }) => hex.region));
  const width = scale < GLYPHS_FROM ? 1 / pen.frame.density : Math.min(4, scale * 0.09);
  for (const { id, colour } of regions.filter(({ id }) => present.has(id))) {
    const inside = inView.filter(({ hex }) => hex.region === id);
    traceSides(pen, inside, (placed, side) => hexes.beside(placed, side)?.region !== id, (width * 0.5 + 0.5) / scale);
    pen.stroke(colour, width, [], scale < GLYPHS_FROM ? 1 : 0.6);
  }
}

export function drawReach(pen: Pen): void {
  const { hexes, reach } = pen.scene;
  if (!reach) return;
  const cells = reach.map(cellOf);
  const keys = new Set(cells.map(keyOf));
  const near = cells.filter((cell) => pen.near(pen.centre(cell), 2));
  pen.ctx.beginPath();
  for (const cell of near) pen.outline(pen.centre(cell));
  pen.fill(pen.colours.reach, 0.07);
  pen.ctx.beginPath();
  for (const cell of near) {
    for (const side of DIRECTIONS) if (!keys.has(hexes.keyBeside(cell, side))) pen.side(pen.centre(cell), side);
  }
  const width = Math.min(3, 1 + pen.scale * 0.06);
  pen.stroke(pen.colours.reach, width * 5, [], 0.22);
  pen.stroke(pen.colours.paper, width + 2.5);
  pen.stroke(pen.colours.reach, width);
}
