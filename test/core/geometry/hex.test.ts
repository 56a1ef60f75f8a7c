import fc from 'fast-check';
import { defineHex, Grid, Orientation } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import {
  blockCounts,
  blockSize,
  cellAt,
  cellOf,
  centreOf,
  distance,
  labelOf,
  line,
  neighbours,
  parseLabel,
} from '../../../src/core/geometry/hex';
import { HexIndex, keyOf } from '../../../src/ui/shared/map/draw/hex-index';

const LAYOUTS = ['flat', 'pointy'].flatMap((tops) => ['even', 'odd'].map((shifted) => ({ tops, shifted })));
/** Honeycomb's directions run clockwise from north in eighths. These are the six that each orientation has. */
const COMPASS = { flat: [0, 1, 3, 4, 5, 7], pointy: [1, 2, 3, 5, 6, 7] };

const coordinate = fc.integer({ min: -150, max: 150 });
const cell = fc.record({ col: coordinate, row: coordinate });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 200 });

describe.each(LAYOUTS)('$tops tops, $shifted lines shifted', (layout) => {
  const orientation = layout.tops === 'flat' ? Orientation.FLAT : Orientation.POINTY;
  const Hex = defineHex({ dimensions: 1, orientation, offset: layout.shifted === 'even' ? 1 : -1 });
  const grid = new Grid(Hex);

  test('neighbours are honeycomb’s, clockwise', () => {
    check(cell, (at) => {
      const theirs = COMPASS[layout.tops].map((direction) => labelOf(grid.neighborOf(new Hex(at), direction)));
      expect(neighbours(labelOf(at), layout)).toEqual(theirs);
      const drawn = theirs.map((_, side) => new HexIndex(layout).keyBeside(at, side));
      expect(drawn).toEqual(theirs.map((label) => keyOf(cellOf(label))));
    });
  });

  test('distances are honeycomb’s', () => {
    check(cell, cell, (a, b) => {
      expect(distance(labelOf(a), labelOf(b), layout)).toBe(grid.distance(a, b));
    });
  });

  test('centres are honeycomb’s', () => {
    check(cell, (at) => {
      expect(centreOf(at, layout).x).toBeCloseTo(new Hex(at).x, 8);
      expect(centreOf(at, layout).y).toBeCloseTo(new Hex(at).y, 8);
    });
  });

  test('a point falls in the hex that honeycomb puts it in', () => {
    // The odd divisor keeps points off the edges, where either hex is right.
    const length = fc.integer({ min: -200_000, max: 200_000 }).map((value) => value / 997 + 1e-4);
    check(length, length, (x, y) => {
      expect(labelOf(cellAt({ x, y }, layout))).toBe(labelOf(grid.pointToHex({ x, y })));
    });
  });

  test('a line is a shortest chain of neighbours', () => {
    check(cell, cell, (a, b) => {
      const hexes = line(labelOf(a), labelOf(b), layout);
      expect([hexes[0], hexes.at(-1), hexes.length]).toEqual([labelOf(a), labelOf(b), grid.distance(a, b) + 1]);
      expect(hexes.slice(1).every((hex, index) => grid.distance(cellOf(hexes[index]), cellOf(hex)) === 1)).toBe(true);
    });
  });
});

test('a label reads back as its own cell', () => {
  check(cell, (at) => {
    expect(cellOf(labelOf(at))).toEqual({ ...at });
    expect(parseLabel(`${at.col},${at.row}`)).toBe(labelOf(at));
  });
});

test('the last hex that can be typed has neighbours, which opening a campaign reads', () => {
  expect([parseLabel('999999.01'), parseLabel('1000000.01')]).toEqual(['999999.01', undefined]);
  expect(neighbours('999999.01', { tops: 'flat', shifted: 'even' }).map(cellOf)).toContainEqual({
    col: 1_000_000,
    row: 1,
  });
});

test.each(LAYOUTS)('a block of hexes measures from outermost corner to outermost corner, with %j', (layout) => {
  for (const [columns, rows] of [
    [8, 8],
    [2, 3],
    [21, 10],
  ]) {
    const cells = Array.from({ length: columns * rows }, (_, at) => ({
      col: 1 + (at % columns),
      row: 1 + Math.floor(at / columns),
    }));
    const { corners } = new HexIndex(layout);
    const span = (axis) => {
      const edges = cells.flatMap((cell) => corners.map((corner) => centreOf(cell, layout)[axis] + corner[axis]));
      return Math.max(...edges) - Math.min(...edges);
    };
    const [width, height] = [span('x'), span('y')];
    expect(blockSize(columns, rows, layout)).toEqual({ width: expect.closeTo(width), height: expect.closeTo(height) });
    expect(blockCounts(width, height, layout)).toEqual({
      columns: expect.closeTo(columns),
      rows: expect.closeTo(rows),
    });
  }
});
