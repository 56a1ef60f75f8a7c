import type { Point } from '../../../core/geometry/hex';

export interface Box extends Point {
  width: number;
  height: number;
}

const LETTER = 5.6;
const LINE = 11;
const LONGEST = 17;

function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return across > 0 && down > 0 ? across * down : 0;
}

export function shortened(text: string, longest = LONGEST): string {
  const letters = [...text];
  return letters.length > longest
    ? `${letters
        .slice(0, longest - 1)
        .join('')
        .trimEnd()}…`
    : text;
}

/** Puts a label below, above or beside its dot, wherever it covers least and stays in the hex. Adds it to `taken`. */
export function placeLabel(text: string, dot: Point, taken: Box[]): Point {
  const width = text.length * LETTER;
  const [near, beside] = [width / 2 - 4, width / 2 + 7];
  const offsets = [
    [0, 11],
    [0, -10],
    [beside, 0],
    [-beside, 0],
    [near, 11],
    [-near, 11],
    [near, -10],
    [-near, -10],
  ];
  const boxes = offsets.map(([dx = 0, dy = 0]): Box => ({ x: dot.x + dx, y: dot.y + dy, width, height: LINE }));
  const cost = (box: Box): number =>
    taken.reduce((sum, other) => sum + overlap(box, other), 0) +
    LINE * Math.max(0, Math.hypot(Math.abs(box.x) + width / 2, box.y) - 88);
  const best = boxes.reduce((a, b) => (cost(b) < cost(a) ? b : a));
  taken.push(best);
  return best;
}
