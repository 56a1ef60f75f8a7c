import type { Layout } from '../records/campaign';

/** Column then row, as the referee writes it. A label never changes, so it is also the hex's id. */
export type HexLabel = string;

export interface Cell {
  col: number;
  row: number;
}

/** In hex radii (centre to corner), with y running down the page. */
export interface Point {
  x: number;
  y: number;
}

/** Coordinates along two of the grid's axes, in which steps and distances are the same for every layout. */
interface Axial {
  q: number;
  r: number;
}

/** Clockwise from the side that subsection 1 faces. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;

export const ROOT3 = Math.sqrt(3);

const COMPASS = {
  flat: ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'],
  pointy: ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'],
};
const STEP_Q = [0, 1, 1, 0, -1, -1];
const STEP_R = [-1, -1, 0, 1, 1, 0];

export function twoDigits(value: number): string {
  return (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(2, '0');
}

export function labelOf({ col, row }: Cell): HexLabel {
  return twoDigits(col) + (Math.abs(col) > 99 || Math.abs(row) > 99 ? '.' : '') + twoDigits(row);
}

function readCell(text: string): Cell | undefined {
  const match = /^(-?\d\d)(-?\d\d)$/.exec(text) ?? /^(-?\d+)\s*[.,]\s*(-?\d+)$/.exec(text);
  return match ? { col: Number(match[1]) || 0, row: Number(match[2]) || 0 } : undefined;
}

/** Reads `0800`, `08.00`, `8,0`, `100.100` or `-01-01`. */
export function parseLabel(text: string): HexLabel | undefined {
  // Only typed labels are limited to six digits. `cellOf` has to read the neighbours of the furthest hex too.
  const cell = /\d{7}/.test(text) ? undefined : readCell(text.trim());
  return cell && labelOf(cell);
}

export function cellOf(label: HexLabel): Cell {
  const cell = readCell(label);
  if (!cell) throw new RangeError(`${label} is not a hex label`);
  return cell;
}

function halfShift(line: number, layout: Layout): number {
  return (line + (layout.shifted === 'even' ? line & 1 : -(line & 1))) / 2;
}

function toAxial({ col, row }: Cell, layout: Layout): Axial {
  return layout.tops === 'flat'
    ? { q: col, r: row - halfShift(col, layout) }
    : { q: col - halfShift(row, layout), r: row };
}

function toCell({ q, r }: Axial, layout: Layout): Cell {
  return layout.tops === 'flat' ? { col: q, row: r + halfShift(q, layout) } : { col: q + halfShift(r, layout), row: r };
}

function nearest({ q, r }: Axial): Axial {
  const whole = { q: Math.round(q), r: Math.round(r) };
  const [dq, dr] = [q - whole.q, r - whole.r];
  return Math.abs(dq) >= Math.abs(dr)
    ? { q: whole.q + Math.round(dq + dr / 2), r: whole.r }
    : { q: whole.q, r: whole.r + Math.round(dr + dq / 2) };
}

export function compass(direction: number, layout: Layout): string {
  return COMPASS[layout.tops][direction] ?? '';
}

/** The direction may be −1 or 6, so that a party can veer to either side of any other. */
export function neighbour(label: HexLabel, direction: number, layout: Layout): HexLabel {
  const { q, r } = toAxial(cellOf(label), layout);
  const step = (direction + (layout.tops === 'pointy' ? 7 : 6)) % 6;
  return labelOf(toCell({ q: q + (STEP_Q[step] ?? 0), r: r + (STEP_R[step] ?? 0) }, layout));
}

export function neighbours(label: HexLabel, layout: Layout): HexLabel[] {
  return DIRECTIONS.map((direction) => neighbour(label, direction, layout));
}

export function distance(from: HexLabel, to: HexLabel, layout: Layout): number {
  const [a, b] = [toAxial(cellOf(from), layout), toAxial(cellOf(to), layout)];
  return (Math.abs(a.q - b.q) + Math.abs(a.r - b.r) + Math.abs(a.q + a.r - b.q - b.r)) / 2;
}

/** Every hex on the straight line, both ends included. */
export function line(from: HexLabel, to: HexLabel, layout: Layout): HexLabel[] {
  const [a, b] = [toAxial(cellOf(from), layout), toAxial(cellOf(to), layout)];
  const steps = distance(from, to, layout);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / (steps || 1);
    // The nudge settles a line that runs exactly along an edge.
    const along = { q: a.q + (b.q - a.q) * share + 1e-7, r: a.r + (b.r - a.r) * share + 2e-7 };
    return labelOf(toCell(nearest(along), layout));
  });
}

/** Measured from the centre of 0000. */
export function centreOf(cell: Cell, layout: Layout): Point {
  const { q, r } = toAxial(cell, layout);
  return layout.tops === 'flat' ? { x: 1.5 * q, y: ROOT3 * (r + q / 2) } : { x: ROOT3 * (q + r / 2), y: 1.5 * r };
}

export function cellAt({ x, y }: Point, layout: Layout): Cell {
  const axial = layout.tops === 'flat' ? { q: x / 1.5, r: y / ROOT3 - x / 3 } : { q: x / ROOT3 - y / 3, r: y / 1.5 };
  const { col, row } = toCell(nearest(axial), layout);
  return { col: col || 0, row: row || 0 };
}

/**
 * The width and height, in hex radii, of a block of so many columns and rows. It is more than their spacing, because
 * the last hex's points stick out one way, and every other line is shifted by half a hex the other way.
 */
export function blockSize(columns: number, rows: number, layout: Layout): { width: number; height: number } {
  return layout.tops === 'flat'
    ? { width: 1.5 * columns + 0.5, height: ROOT3 * (rows + 0.5) }
    : { width: ROOT3 * (columns + 0.5), height: 1.5 * rows + 0.5 };
}

/** The inverse of `blockSize`. */
export function blockCounts(width: number, height: number, layout: Layout): { columns: number; rows: number } {
  return layout.tops === 'flat'
    ? { columns: (width - 0.5) / 1.5, rows: height / ROOT3 - 0.5 }
    : { columns: width / ROOT3 - 0.5, rows: (height - 0.5) / 1.5 };
}

/** Orders by column and then by row, as a printed key does. */
export function compareCells(a: Cell, b: Cell): number {
  return a.col - b.col || a.row - b.row;
}

export function inKeyOrder<T extends { label: HexLabel }>(hexes: readonly T[]): T[] {
  return hexes
    .map((hex) => ({ hex, ...cellOf(hex.label) }))
    .sort(compareCells)
    .map(({ hex }) => hex);
}
