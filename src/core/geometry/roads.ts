import type { Layout } from '../records/campaign';
import type { Path } from '../records/map';
import { type HexLabel, line, neighbours } from './hex';

/** Every hex that a path runs through, in order. */
export function courseOf({ waypoints }: Path, layout: Layout): HexLabel[] {
  return waypoints.flatMap((point, index) => {
    const last = waypoints[index - 1];
    return last === undefined ? [point] : line(last, point, layout).slice(1);
  });
}

/** Tells whether a road runs straight from one hex into the next. */
export function roadsOf(paths: readonly Path[], layout: Layout): (from: HexLabel, to: HexLabel) => boolean {
  const steps = new Set<string>();
  for (const path of paths.filter(({ kind }) => kind === 'road')) {
    const course = courseOf(path, layout);
    for (let index = 1; index < course.length; index++) steps.add(`${course[index - 1]} ${course[index]}`);
  }
  return (from, to) => steps.has(`${from} ${to}`) || steps.has(`${to} ${from}`);
}

/** The part of a path that lies in one hex. */
export interface Stretch {
  hex: HexLabel;
  kind: 'road' | 'river' | 'other';
  /** The sides that it crosses: two, or one where the path ends. */
  sides: number[];
}

export function stretchesOf(paths: readonly Path[], layout: Layout): Stretch[] {
  return paths.flatMap((path) => {
    const kind = path.kind === 'road' || path.kind === 'river' ? path.kind : 'other';
    return courseOf(path, layout).flatMap((hex, index, course): Stretch[] => {
      const around = neighbours(hex, layout);
      const sides = [course[index - 1], course[index + 1]].flatMap((next) => (next ? around.indexOf(next) : []));
      return sides.length > 0 ? [{ hex, kind, sides }] : [];
    });
  });
}
