import {
  type Cell,
  cellOf,
  centreOf,
  type HexLabel,
  labelOf,
  neighbours,
  type Point,
} from '../../../../core/geometry/hex';
import type { Stretch } from '../../../../core/geometry/roads';
import { bearing, tilt } from '../../../../core/geometry/subsections';
import type { ChartHex } from '../../../../core/map/chart';
import type { Layout } from '../../../../core/records/campaign';

/** A hex with its column and row, and its centre in hex radii. */
export interface PlacedHex extends Cell, Point {
  hex: ChartHex;
}

/** In hex radii. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** One number for a cell, which is quicker to look up than its label. */
export function keyOf({ col, row }: Cell): number {
  return col * 2 ** 21 + row;
}

/** The smallest box that holds a hex at each of these centres. */
export function boxAround(centres: Iterable<Point>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of centres) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (left > right) return { x: -1, y: -1, width: 2, height: 2 };
  return { x: left - 1, y: top - 1, width: right - left + 2, height: bottom - top + 2 };
}

/** The page's copy of the map, indexed by place so that drawing touches only what is in sight. */
export class HexIndex {
  readonly byKey = new Map<number, PlacedHex>();
  readonly stretches = new Map<number, Stretch[]>();
  /** Side `n` of a hex, which faces direction `n`, runs from corner `n` to the next. */
  readonly corners: Point[];
  /** What to add to a key for each neighbour's, in an even line of hexes and in an odd one. */
  private readonly steps: number[][];

  constructor(readonly layout: Layout) {
    this.corners = Array.from({ length: 6 }, (_, side) => bearing(side * 60 - 30 + tilt(layout), 1));
    this.steps = [0, 1].map((at) => {
      const cell = { col: at, row: at };
      return neighbours(labelOf(cell), layout).map((next) => keyOf(cellOf(next)) - keyOf(cell));
    });
  }

  update(hexes: readonly ChartHex[], gone: readonly HexLabel[] = [], stretches?: readonly Stretch[]): this {
    for (const label of gone) this.byKey.delete(keyOf(cellOf(label)));
    for (const hex of hexes) {
      const { col, row } = cellOf(hex.label);
      const { x, y } = centreOf({ col, row }, this.layout);
      this.byKey.set(keyOf({ col, row }), { col, row, x, y, hex });
    }
    if (stretches) this.stretches.clear();
    for (const stretch of stretches ?? []) {
      const key = keyOf(cellOf(stretch.hex));
      this.stretches.set(key, [...(this.stretches.get(key) ?? []), stretch]);
    }
    return this;
  }

  hex(label: HexLabel): ChartHex | undefined {
    return this.byKey.get(keyOf(cellOf(label)))?.hex;
  }

  /** "road" and "river", if the hex has them. */
  waysIn(label: HexLabel): string[] {
    const kinds = this.stretches.get(keyOf(cellOf(label)))?.map(({ kind }) => kind);
    return [...new Set(kinds)].filter((kind) => kind !== 'other');
  }

  centre(label: HexLabel): Point {
    return centreOf(cellOf(label), this.layout);
  }

  keyBeside(cell: Cell, side: number): number {
    return keyOf(cell) + (this.steps[(this.layout.tops === 'flat' ? cell.col : cell.row) & 1]?.[side] ?? 0);
  }

  beside(cell: Cell, side: number): ChartHex | undefined {
    return this.byKey.get(this.keyBeside(cell, side))?.hex;
  }
}
