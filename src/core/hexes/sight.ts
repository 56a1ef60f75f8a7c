import { DIRECTIONS, type HexLabel, neighbour, neighbours } from '../geometry/hex';
import type { Layout } from '../records/campaign';

/** [H] The other hexes that can be seen from one. They come in the same order of bearings from any hex. */
export function inSight(label: HexLabel, sight: number, layout: Layout): HexLabel[] {
  const near = sight >= 1 ? neighbours(label, layout) : [];
  if (sight < 2) return near;
  const far = DIRECTIONS.flatMap((direction) =>
    [direction, direction + 1].map((onward) => neighbour(neighbour(label, direction, layout), onward, layout)),
  );
  return [...near, ...far];
}
