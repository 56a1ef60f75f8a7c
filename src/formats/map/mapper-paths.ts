import { cellOf, type HexLabel, line, neighbour } from '../../core/geometry/hex';
import type { Layout } from '../../core/records/campaign';

/** The only grid that Text Mapper itself draws. */
export const MAPPER_LAYOUT: Layout = { tops: 'flat', shifted: 'even' };

/** Text Mapper tries the neighbours clockwise from the north-west, and a tie goes to the first. */
const TRIED = [5, 0, 1, 2, 3, 4];

/** Text Mapper steps to the neighbour that is nearest the goal by column and row, as if the hexes were squares. */
function mapperLine(from: HexLabel, to: HexLabel): HexLabel[] {
  const goal = cellOf(to);
  const farness = (label: HexLabel): number => {
    const { col, row } = cellOf(label);
    return (col - goal.col) ** 2 + (row - goal.row) ** 2;
  };
  const hexes = [from];
  for (let here = from; here !== to; hexes.push(here)) {
    const around = TRIED.map((direction) => neighbour(here, direction, MAPPER_LAYOUT));
    here = around.reduce((best, next) => (farness(next) < farness(best) ? next : best));
  }
  return hexes;
}

/**
 * Hexwatch and Text Mapper can fill the gap between two waypoints differently. Where they do, every hex of the course
 * that was meant becomes a waypoint, so that both draw the same path.
 */
export function agreedWaypoints(
  waypoints: readonly HexLabel[],
  meant: 'hexwatch' | 'mapper',
  layout: Layout,
): HexLabel[] {
  if (layout.tops !== MAPPER_LAYOUT.tops || layout.shifted !== MAPPER_LAYOUT.shifted) return [...waypoints];
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1];
    if (from === undefined) return [to];
    const courses = { hexwatch: line(from, to, layout), mapper: mapperLine(from, to) };
    return courses.hexwatch.join() === courses.mapper.join() ? [to] : courses[meant].slice(1);
  });
}
