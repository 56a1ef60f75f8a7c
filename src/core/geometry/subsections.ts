import type { Picker } from '../dice/dice';
import type { Layout } from '../records/campaign';
import type { Grid } from '../records/fields';
import { type Point, ROOT3 } from './hex';

// A point inside a hex is measured from its centre, in hex radii, as if its top were flat. `tilt` turns it for drawing.

const APOTHEM = ROOT3 / 2;
/** From the centre of a one-mile hex to the next. */
const MILE = ROOT3 / 6;

/** [H] Triangle 1's five one-mile hexes, in miles. The third straddles the clockwise border. */
const MILE_CENTRES: Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: -2 },
  { x: APOTHEM, y: -1.5 },
  { x: -APOTHEM, y: -2.5 },
  { x: APOTHEM, y: -2.5 },
];

export function turn({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The point this far from the centre, so many degrees clockwise from north. */
export function bearing(degrees: number, reach: number): Point {
  return turn({ x: 0, y: -reach }, degrees);
}

/** How many degrees clockwise a hex's diagram is turned on this map. */
export function tilt(layout: Layout): number {
  return layout.tops === 'pointy' ? 30 : 0;
}

export function subsectionsOf(grid: Grid): number[] {
  return Array.from({ length: grid }, (_, index) => index + 1);
}

export const HEX_CORNERS: Point[] = subsectionsOf(6).map((corner) => bearing(corner * 60 - 30, 1));

/** [R] Triangle 1 is to the north, and the numbers go clockwise. */
function triangleOf({ x, y }: Point): number {
  const degrees = (Math.atan2(x, -y) * 180) / Math.PI;
  // A point on a border goes to the triangle whose clockwise border it is.
  return ((Math.ceil((degrees + 390) / 60 - 1e-9) - 1) % 6) + 1;
}

function mileCentre(mile: number): Point {
  const { x, y } = MILE_CENTRES[(mile - 1) % 5] ?? { x: 0, y: 0 };
  return turn({ x: x * MILE, y: y * MILE }, 60 * Math.floor((mile - 1) / 5));
}

/** A hex has 6 triangles [R], 12 lozenges [R] numbered like a clock [H], or 30 one-mile hexes [W]. */
export function subsectionAt(point: Point, grid: Grid): number {
  const triangle = triangleOf(point);
  if (grid === 6) return triangle;
  if (grid === 12) {
    const { x, y } = turn(point, -60 * (triangle - 1));
    const inStar = Math.abs(x) * ROOT3 <= APOTHEM + y;
    return (2 * (triangle - 1) + (inStar ? 0 : Math.sign(x)) + 12) % 12 || 12;
  }
  const away = (mile: number): number => Math.hypot(mileCentre(mile).x - point.x, mileCentre(mile).y - point.y);
  return [4, 3, 2, 1, 0].map((back) => triangle * 5 - back).reduce((a, b) => (away(b) < away(a) ? b : a));
}

export function isInsideHex(point: Point): boolean {
  return -turn(point, -60 * (triangleOf(point) - 1)).y <= APOTHEM;
}

export function outlineOf(subsection: number, grid: Grid): Point[] {
  const centre = { x: 0, y: 0 };
  if (grid === 30) {
    const mile = mileCentre(subsection);
    return HEX_CORNERS.map(({ x, y }) => ({ x: mile.x + x / 6, y: mile.y + y / 6 }));
  }
  if (grid === 6) return [centre, bearing(subsection * 60 - 90, 1), bearing(subsection * 60 - 30, 1)];
  const hour = subsection * 30;
  return subsection % 2 === 0
    ? [centre, bearing(hour - 30, 0.5), bearing(hour, APOTHEM), bearing(hour + 30, 0.5)]
    : [bearing(hour, 0.5), bearing(hour - 30, APOTHEM), bearing(hour, 1), bearing(hour + 30, APOTHEM)];
}

export function middleOf(subsection: number, grid: Grid): Point {
  const outline = outlineOf(subsection, grid);
  const mean = (axis: 'x' | 'y'): number => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return { x: mean('x'), y: mean('y') };
}

/** A random point, well inside the subsection. */
export function pointIn(subsection: number, grid: Grid, picker: Picker): Point {
  if (grid === 6) return pointIn(subsection * 5 - 5 + picker.pick(5), 30, picker);
  const middle = middleOf(subsection, grid);
  const straddles = grid === 30 && subsection % 5 === 3;
  const inward = bearing(Math.ceil(subsection / 5) * 60 - 120, straddles ? MILE / 4 : 0);
  const scatter = bearing(picker.pick(12) * 30, grid === 12 ? 0.12 : MILE / 6);
  const at = (axis: 'x' | 'y'): number => Math.round((middle[axis] + inward[axis] + scatter[axis]) * 1000) / 1000 || 0;
  return { x: at('x'), y: at('y') };
}
