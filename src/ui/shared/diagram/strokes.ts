import { getStroke } from 'perfect-freehand';
import type { Point } from '../../../core/geometry/hex';
import { tilt, turn } from '../../../core/geometry/subsections';
import type { Layout } from '../../../core/records/campaign';
import type { Stroke } from '../../../core/records/drawing';
import { RADIUS } from './frame';

/** perfect-freehand is tuned for pixels, so strokes are outlined at about a screen's size. */
export const PIXELS = 400;
const PEN = { size: 10, thinning: 0, streamline: 0.2, last: true };
/** In hex radii: about a fingertip. */
const ERASER = 0.06;

/** A path round the stroke, `PIXELS` to the hex's radius. */
export function outlineOfStroke({ points }: Stroke): string {
  const outline = getStroke(
    points.map(([x, y]) => [x * PIXELS, y * PIXELS]),
    PEN,
  );
  // Each corner of the outline pulls a curve from the middle of one side to the middle of the next.
  const curves = outline.map(([x = 0, y = 0], index) => {
    const [nextX = x, nextY = y] = outline[(index + 1) % outline.length] ?? [];
    return [x, y, (x + nextX) / 2, (y + nextY) / 2].map((value) => value.toFixed(1));
  });
  return curves.length > 0 ? `M${curves.at(-1)?.slice(2)}Q${curves.join(' ')}Z` : '';
}

/** Where a touch on a diagram falls, as features and strokes keep it: on a flat-topped hex. */
export function touched(event: MouseEvent & { currentTarget: SVGSVGElement }, layout: Layout): Point {
  const toDiagram = event.currentTarget.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toDiagram);
  const flat = turn({ x: x / RADIUS, y: y / RADIUS }, -tilt(layout));
  return { x: Math.round(flat.x * 1000) / 1000, y: Math.round(flat.y * 1000) / 1000 };
}

function isErasedAt({ points }: Stroke, { x, y }: Point): boolean {
  return points.some(([ax, ay], index) => {
    const [bx, by] = points[index + 1] ?? [ax, ay];
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(ax + along * dx - x, ay + along * dy - y) <= ERASER;
  });
}

/** The strokes that an eraser meets on its way, however fast it is swept. */
export function erasedBetween(strokes: readonly Stroke[], from: Point, to: Point): Stroke[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / ERASER) || 1;
  const way = Array.from({ length: steps }, (_, step) => ({
    x: to.x + ((from.x - to.x) * step) / steps,
    y: to.y + ((from.y - to.y) * step) / steps,
  }));
  return strokes.filter((stroke) => way.some((point) => isErasedAt(stroke, point)));
}
