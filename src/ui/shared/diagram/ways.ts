import type { Point } from '../../../core/geometry/hex';
import type { Stretch } from '../../../core/geometry/roads';
import { turn } from '../../../core/geometry/subsections';
import type { Layout } from '../../../core/records/campaign';
import { drawn } from './frame';

/** In the order in which they are drawn, so that a road bridges a river. */
const KINDS = ['river', 'other', 'road'] as const;

/** How far from the middle of a side each kind crosses it, so that a road and a river can share a side. */
const OFFSET = { river: 0.2, other: 0.08, road: 0 };

/** Which way along each side a river keeps, 1 being clockwise. The side's number keeps the other way. */
export const LEAN = [-1, 1, -1, -1, 1, -1];

/** Every stretch of one kind in a hex, as SVG paths. */
export interface Way {
  kind: Stretch['kind'];
  inside: string;
  /** Where it runs on into the neighbours. */
  outside: string;
  /** Points along it, for labels and art to keep clear of. */
  points: Point[];
}

function onCurve([a, b, c, d]: readonly [Point, Point, Point, Point], t: number): Point {
  const s = 1 - t;
  const at = (axis: 'x' | 'y'): number => s ** 3 * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  return { x: at('x'), y: at('y') };
}

function pair({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function wayOf(kind: Stretch['kind'], stretches: readonly Stretch[], layout: Layout): Way {
  const onSide = (side: number, reach: number): Point =>
    drawn(turn({ x: OFFSET[kind] * (LEAN[side] ?? 0), y: -reach }, side * 60), layout);
  const sides = [...new Set(stretches.flatMap((stretch) => stretch.sides))];
  const through = sides.length === 2 ? sides : stretches.find((stretch) => stretch.sides.length === 2)?.sides;
  const [a = { x: 0, y: 0 }, b = a] = through?.map((side) => onSide(side, 0.866)) ?? [];
  // All the stretches meet at one hub, so that junctions join. A river's is clear of the party's token.
  const sway = kind === 'river' ? 16 : 3;
  const hub = { x: (a.x + b.x) * 0.2 + sway * 0.6, y: (a.y + b.y) * 0.2 - sway };
  const course = { x: (a.x - b.x) * 0.17, y: (a.y - b.y) * 0.17 };
  const way: Way = { kind, inside: '', outside: '', points: [] };
  for (const side of sides) {
    const [start, first, beyond] = [onSide(side, 0.866), onSide(side, 0.62), onSide(side, 0.9)];
    const sign = (start.x - hub.x) * course.x + (start.y - hub.y) * course.y > 0 ? 1 : -1;
    const second = { x: hub.x + course.x * sign, y: hub.y + course.y * sign };
    way.inside += `M${pair(start)}C${[first, second, hub].map(pair)}`;
    way.points.push(...[0, 0.2, 0.4, 0.6, 0.8, 1].map((t) => onCurve([start, first, second, hub], t)));
    // A neighbour's name is in the way, except beside a flat-topped hex, where the line can pass it by.
    const [right, down] = [Math.sign(start.x), Math.sign(start.y) * (34 - OFFSET[kind] * 70)];
    const onward = (x: number, y: number): string => pair({ x: x * right, y: y * down });
    way.outside +=
      layout.tops === 'flat' && side % 3 !== 0
        ? `M${pair(start)}C${pair(onSide(side, 1.02))} ${onward(108, 1.2)} ${onward(126, 1)}S${onward(170, 0.7)} ${onward(220, 1)}T${onward(800, 1)}`
        : `M${pair(start)}L${pair(beyond)}`;
  }
  return way;
}

export function waysOf(stretches: readonly Stretch[], layout: Layout): Way[] {
  return KINDS.flatMap((kind) => {
    const ofKind = stretches.filter((stretch) => stretch.kind === kind);
    return ofKind.length > 0 ? wayOf(kind, ofKind, layout) : [];
  });
}
