import type { Point } from '../../../core/geometry/hex';
import { isInsideHex, middleOf, subsectionsOf, tilt, turn } from '../../../core/geometry/subsections';
import type { Layout } from '../../../core/records/campaign';
import type { Grid } from '../../../core/records/fields';
import { drawn, RADIUS } from './frame';
import { LEAN } from './ways';

// Labels are laid out from estimates of their width, because measuring text would cost a layout at every tap.

/** A rectangle about its centre, in the diagram's units. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Label extends Box {
  lines: string[];
}

const LONGEST = 17;
const MARK = 13;
const TOKEN: Box = { x: 0, y: 0, width: 17, height: 17 };

/** The height of a line of a label, as a share of its font size. */
export const LEADING = 1.05;

/** The size of the subsections' numbers, as a share of the labels'. */
export const NUMBER_SIZE = { 6: 0.95, 12: 0.85, 30: 0.68 };

export function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

export function boxAt({ x, y }: Point, side: number): Box {
  return { x, y, width: side, height: side };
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

/** In ems of bold Alegreya, erring on the wide side. */
function widthOfLetter(letter: string): number {
  if (/[ ijlftr.,'’-]/.test(letter)) return 0.34;
  if (/[mwMW]/.test(letter) || letter > '\u2e7f') return 1;
  return /[a-z]/.test(letter) ? 0.54 : 0.7;
}

function widthOf(line: string): number {
  return [...line].reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** The ways to write a name, best first: on one line, on two, and cut short. */
function wordingsOf(name: string): string[][] {
  const words = shortened(name.replace(/^The (?=.{4})/, ''), 40).split(' ');
  const halves = words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
  const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
  const whole = words.join(' ');
  return [[whole], ...halves.sort((a, b) => widest(a) - widest(b)).slice(0, 1), [shortened(whole, 9)]];
}

/** Below, above and beside a mark, and then at its corners. */
function placesFor(lines: string[], { x, y }: Point, size: number): Label[] {
  const [width, height] = [Math.max(...lines.map(widthOf)) * size, (lines.length * LEADING + 0.3) * size];
  const [across, down] = [(width + MARK) / 2 + 1, (height + MARK) / 2 + 0.1];
  const shifts = [0, 0.3, -0.3, 0.6, -0.6];
  return shifts.flatMap((shift) =>
    [
      { x: x + across * shift, y: y + down },
      { x: x + across, y: y + down * shift },
      { x: x - across, y: y + down * shift },
      { x: x + across * shift, y: y - down },
    ].map((point) => ({ ...point, width, height, lines })),
  );
}

function isInside({ x, y, width, height }: Box, layout: Layout): boolean {
  const corner = { x: (Math.abs(x) + width / 2 - 3) / RADIUS, y: (Math.abs(y) + height / 2 - 3) / RADIUS };
  return isInsideHex(turn(corner, -tilt(layout)));
}

/** A triangle's number may go anywhere along its outer side. On the finer grids there is only the middle. */
function numberPoints(subsection: number, grid: Grid): Point[] {
  if (grid !== 6) return [middleOf(subsection, grid)];
  const lean = LEAN[subsection - 1] ?? 0;
  return [-0.17, 0.17, -0.3, 0.3, 0].map((along) => turn({ x: along * lean, y: -0.74 }, (subsection - 1) * 60));
}

export interface Lettering {
  /** One for each mark. A name that has no clear place is left out. */
  names: (Label | undefined)[];
  /** One for each subsection. A number that would be under a name or a mark is left out. */
  numbers: (Box | undefined)[];
  /** Everything that the terrain's art should keep clear of. */
  taken: Box[];
}

/** Places the marks' names and the subsections' numbers so that none crosses another. Names avoid `ways` if they can. */
export function letteringOf(
  marks: readonly (Point & { name: string })[],
  { grid, layout, size, ways }: { grid: Grid; layout: Layout; size: number; ways: readonly Point[] },
): Lettering {
  const taken = [TOKEN, ...marks.map((mark) => boxAt(mark, MARK))];
  const isFree = (box: Box): boolean => !taken.some((other) => overlaps(box, other));
  const numberPlaces = subsectionsOf(grid).map((subsection) =>
    numberPoints(subsection, grid).map((point) => boxAt(drawn(point, layout), size * NUMBER_SIZE[grid] * 1.2)),
  );
  const betterAvoided = [...ways.map((point) => boxAt(point, 4)), ...numberPlaces.flatMap((places) => places[0] ?? [])];
  const names = marks.map((mark) => {
    if (!mark.name) return undefined;
    const wordings = wordingsOf(mark.name);
    let [best, least]: [Label | undefined, number] = [undefined, Infinity];
    for (const [rank, lines] of wordings.entries()) {
      const base = rank === wordings.length - 1 ? 99 : rank / 2;
      for (const place of placesFor(lines, mark, size)) {
        // No place for these words can cost less than `base`.
        if (least <= base) break;
        if (!isFree(place) || !isInside(place, layout)) continue;
        const cost = base + betterAvoided.filter((other) => overlaps(place, other)).length;
        if (cost < least) [best, least] = [place, cost];
      }
    }
    if (best) taken.push(best);
    return best;
  });
  const numbers = numberPlaces.map((places) => places.find(isFree));
  return { names, numbers, taken: grid !== 6 ? taken : [...taken, ...numbers.flatMap((box) => box ?? [])] };
}
