import { cellOf, type HexLabel } from '../../core/hex';

/** Column by column, as a printed key runs. */
export function inKeyOrder<T extends { label: HexLabel }>(hexes: readonly T[]): T[] {
  return hexes
    .map((hex) => ({ hex, ...cellOf(hex.label) }))
    .sort((a, b) => a.col - b.col || a.row - b.row)
    .map(({ hex }) => hex);
}
