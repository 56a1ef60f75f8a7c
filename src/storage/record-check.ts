import * as v from 'valibot';
import { cellOf } from '../core/geometry/hex';
import { type Kind, type Records, schemas } from '../core/records/kinds';
import { type Path, pathSchema } from '../core/records/map';

/** The same as an import allows. Every hex of a path is worked out to draw it, so a longer one would hang Map. */
export const LONGEST_PATH = 100_000;

/** The fewest hexes that a path can cross, whatever the map's layout. */
export function pathLength({ waypoints }: Path): number {
  return waypoints.map(cellOf).reduce((sum, { col, row }, index, cells) => {
    const last = cells[index - 1] ?? { col, row };
    return sum + Math.max(Math.abs(col - last.col), Math.abs(row - last.row));
  }, 0);
}

/** Whether a stored value is safe to use as a record of this kind. */
export function isSound<K extends Kind>(kind: K, value: unknown): value is Records[K] {
  if (kind === 'path') return v.is(pathSchema, value) && pathLength(value) <= LONGEST_PATH;
  return v.is(schemas[kind], value);
}
