import { type HexLabel, line } from './hex';
import type { Layout } from './records/campaign';
import type { Path } from './records/map';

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
