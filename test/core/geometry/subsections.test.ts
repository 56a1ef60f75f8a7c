import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bearing,
  isInsideHex,
  middleOf,
  outlineOf,
  pointIn,
  subsectionAt,
  subsectionsOf,
} from '../../../src/core/geometry/subsections';
import { seededDice } from '../table-top';

const HEX_AREA = (3 * Math.sqrt(3)) / 2;
const MILE = Math.sqrt(3) / 6;
const edges = (outline) => outline.map((from, index) => [from, outline[(index + 1) % outline.length]]);
const area = (outline) => edges(outline).reduce((sum, [a, b]) => sum + (a.x * b.y - b.x * a.y) / 2, 0);
const holds = (outline, { x, y }) =>
  edges(outline).every(([a, b]) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x) > -1e-9);

test('triangle 1 faces north, and the rest follow clockwise', () => {
  expect([0, 60, 120, 180, 240, 300].map((degrees) => subsectionAt(bearing(degrees, 0.5), 6))).toEqual(
    subsectionsOf(6),
  );
});

test('lozenges are a clock face: a star of even numbers, and odd ones in the corners', () => {
  expect(subsectionsOf(12).map((hour) => subsectionAt(bearing(hour * 30, 0.8), 12))).toEqual(subsectionsOf(12));
  expect(subsectionsOf(12).map((hour) => subsectionAt(bearing(hour * 30 + 1, 0.2), 12) % 2)).toEqual(Array(12).fill(0));
});

test.each([
  [6, 6],
  [12, 12],
  [30, 36],
])('each of %i subsections is 1/%i of the hex, and lies inside it', (grid, share) => {
  for (const subsection of subsectionsOf(grid)) {
    const outline = outlineOf(subsection, grid);
    expect(area(outline)).toBeCloseTo(HEX_AREA / share, 12);
    expect(outline.every(({ x, y }) => isInsideHex({ x: x * 0.999, y: y * 0.999 }))).toBe(true);
  }
});

test('a triangle’s one-mile hexes go inner, middle, clockwise border, then the outer two', () => {
  const polar = ({ x, y }) => [Math.round((Math.atan2(x, -y) * 180) / Math.PI), +(Math.hypot(x, y) / MILE).toFixed(2)];
  expect([6, 7, 8, 9, 10].map((mile) => polar(middleOf(mile, 30)))).toEqual([
    [60, 1],
    [60, 2],
    [90, 1.73],
    [41, 2.65],
    [79, 2.65],
  ]);
});

describe('any point', () => {
  const point = fc
    .tuple(fc.integer({ min: 0, max: 3599 }), fc.integer({ min: 1, max: 1000 }))
    .map(([tenths, reach]) => bearing(tenths / 10, reach / 1000))
    .filter(isInsideHex);

  test.each([6, 12])('lies in the outline of its subsection on the %i grid', (grid) => {
    fc.assert(
      fc.property(point, (at) => holds(outlineOf(subsectionAt(at, grid), grid), at)),
      { seed: 1, numRuns: 1000 },
    );
  });

  test('has a one-mile hex in its own triangle', () => {
    fc.assert(
      fc.property(point, (at) => Math.ceil(subsectionAt(at, 30) / 5) === subsectionAt(at, 6)),
      { seed: 2, numRuns: 1000 },
    );
  });
});

test.each([6, 12, 30])('a position rolled on the %i grid is inside the subsection rolled', (grid) => {
  const dice = seededDice(grid);
  for (const subsection of subsectionsOf(grid)) {
    for (let roll = 0; roll < 60; roll++) {
      const point = pointIn(subsection, grid, { pick: (sides) => dice({ sides }) });
      expect([subsectionAt(point, grid), holds(outlineOf(subsection, grid), point)]).toEqual([subsection, true]);
    }
  }
});
