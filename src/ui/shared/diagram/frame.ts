import type { Point } from '../../../core/geometry/hex';
import { tilt, turn } from '../../../core/geometry/subsections';
import type { Layout } from '../../../core/records/campaign';

/** A diagram is drawn about 0,0, with this many units from the centre to a corner. */
export const RADIUS = 100;

export function drawn(point: Point, layout: Layout): Point {
  const { x, y } = turn(point, tilt(layout));
  return { x: Math.round(x * RADIUS * 10) / 10, y: Math.round(y * RADIUS * 10) / 10 };
}

/** For a polygon's `points`. */
export function drawnOutline(outline: readonly Point[], layout: Layout): string {
  return outline
    .map((point) => drawn(point, layout))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** Makes a shape work as a button does, by touch and by keyboard. */
export function asButton(
  name: string,
  press: () => void,
): {
  role: 'button';
  tabindex: 0;
  'aria-label': string;
  onClick(): void;
  onKeyDown(event: KeyboardEvent): void;
} {
  return {
    role: 'button',
    tabindex: 0,
    'aria-label': name,
    onClick: press,
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      press();
    },
  };
}
