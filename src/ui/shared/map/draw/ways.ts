import type { Cell, Point } from '../../../../core/geometry/hex';
import type { Stretch } from '../../../../core/geometry/roads';
import { waterIn } from './borders';
import { GLYPHS_FROM } from './ground';
import { keyOf } from './hex-index';
import { noiseAt, type Pen } from './pen';

/** Where a path crosses a side, measured from the hex's centre, and the direction into the hex from there. */
interface SideCrossing extends Point {
  inward: Point;
}

/** Rivers wander off the middle of a side, so that a road along the same hexes stays clear of them. */
const WANDER: Record<Stretch['kind'], number> = { river: 0.5, road: 0, other: 0.3 };

function sideCrossingOf(pen: Pen, cell: Cell, side: number, kind: Stretch['kind']): SideCrossing {
  const { corners } = pen.scene.hexes;
  const centre = pen.centre(cell);
  const [from = centre, to = centre] = [corners[side], corners[(side + 1) % 6]];
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  // Both hexes of a side must agree, so the offset is taken from the side's own position.
  const offset =
    noiseAt(Math.round((centre.x + middle.x) * 4 + 0.01), Math.round((centre.y + middle.y) * 4 + 0.01)) - 0.5;
  const along = (offset * 0.5 + Math.sign(offset) * 0.25) * WANDER[kind] * (side < 3 ? 1 : -1);
  return {
    x: middle.x + (to.x - from.x) * along,
    y: middle.y + (to.y - from.y) * along,
    inward: { x: -middle.x, y: -middle.y },
  };
}

/** Every stretch of one kind in a hex meets at one hub, so that junctions join. */
function traceHex(pen: Pen, cell: Cell, stretches: Stretch[], kind: Stretch['kind']): void {
  const { ctx } = pen;
  const centre = pen.centre(cell);
  const crossings = stretches.map(({ sides }) => sides.map((side) => sideCrossingOf(pen, cell, side, kind)));
  const all = crossings.flat();
  const through = crossings.find(({ length }) => length === 2) ?? (all.length === 2 ? all : undefined);
  const sway = kind === 'river' ? 0.3 : 0.12;
  const [a = { x: 0, y: 0 }, b = a] = through ?? [];
  const hub = {
    x: (a.x + b.x) * 0.27 + (noiseAt(cell.col, cell.row + 99) - 0.5) * sway,
    y: (a.y + b.y) * 0.27 + (noiseAt(cell.col + 99, cell.row) - 0.5) * sway,
  };
  const course = { x: (a.x - b.x) * 0.17, y: (a.y - b.y) * 0.17 };
  const end = pen.at(centre, hub.x, hub.y);
  for (const crossing of all) {
    const start = pen.at(centre, crossing.x, crossing.y);
    ctx.moveTo(start.x, start.y);
    if (pen.scale < 5) ctx.lineTo(end.x, end.y);
    else {
      const lean = (crossing.x - hub.x) * course.x + (crossing.y - hub.y) * course.y > 0 ? 1 : -1;
      const first = pen.at(centre, crossing.x + crossing.inward.x * 0.3, crossing.y + crossing.inward.y * 0.3);
      const second = pen.at(centre, hub.x + course.x * lean, hub.y + course.y * lean);
      ctx.bezierCurveTo(first.x, first.y, second.x, second.y, end.x, end.y);
    }
  }
}

/** Rivers, then any other lines, then roads, which bridge them. */
export function drawWays(pen: Pen): void {
  const { scale, colours } = pen;
  const { hexes } = pen.scene;
  if (hexes.stretches.size === 0) return;
  const here: [Cell, Stretch[]][] = [];
  pen.eachCell(1, (cell) => {
    const stretches = hexes.stretches.get(keyOf(cell));
    if (stretches && pen.near(pen.centre(cell), 1.1)) here.push([cell, stretches]);
  });
  if (here.length === 0) return;
  const water = waterIn(pen);
  for (const kind of ['river', 'other', 'road'] as const) {
    pen.ctx.beginPath();
    for (const [cell, all] of here) {
      const stretches = all.filter((stretch) => stretch.kind === kind);
      const lostInLake = kind === 'river' && water.has(hexes.byKey.get(keyOf(cell))?.hex.terrain);
      if (stretches.length > 0 && !lostInLake) traceHex(pen, cell, stretches, kind);
    }
    const colour = kind === 'other' ? colours.soft : colours[kind];
    if (scale < GLYPHS_FROM) pen.stroke(colour, 1 / pen.frame.density);
    else if (kind === 'other') pen.stroke(colour, Math.max(1, scale * 0.04), [scale * 0.12, scale * 0.14]);
    else {
      const width = Math.max(1.1, Math.min(70, scale) ** 0.75 * 1.1 * (kind === 'river' ? 0.22 : 0.12));
      if (scale >= 16) pen.stroke(kind === 'river' ? colours.bank : colours.verge, width + Math.min(4, scale * 0.08));
      pen.stroke(colour, width);
    }
  }
}
