import type { Point } from '../../../../core/geometry/hex';
import type { Size } from './tiles';

/**
 * The pixel nearest to `at` that is `margin` inside the view, and as far from the buttons. `buttons` is their top left
 * corner, and they reach from there to the view's bottom right.
 */
export function nearestClear(at: Point, { width, height }: Size, buttons: Point, margin: number): Point {
  const within = (value: number, length: number): number =>
    length < 2 * margin ? length / 2 : Math.min(length - margin, Math.max(margin, value));
  const beside = { x: within(at.x, buttons.x), y: within(at.y, height) };
  const above = { x: within(at.x, width), y: within(at.y, buttons.y) };
  const distanceTo = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
  return buttons.y < 2 * margin || distanceTo(beside) < distanceTo(above) ? beside : above;
}
