import { useReducer, useRef } from 'preact/hooks';
import type { HexLabel, Point } from '../../../core/geometry/hex';
import type { Stroke } from '../../../core/records/drawing';
import { type Ink, MOST_POINTS } from '../../../core/records/inks';
import { erasedBetween, touched } from '../../shared/diagram/strokes';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';

export type Tool = Ink | 'eraser';

type Touch = PointerEvent & { currentTarget: SVGSVGElement };

/** One finger, from down to up. It stays on show until the saved drawing has caught up with it. */
interface Gesture {
  pointer: number | undefined;
  at: Point;
  drawn: Stroke | undefined;
  erased: Stroke[];
  saved: boolean;
}

interface Sketching {
  shown: Stroke[];
  handlers: Record<'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel', (event: Touch) => void>;
}

/** In hex radii. A finger that is all but still adds no points. */
const LEAST_STEP = 0.012;
/** A finger may leave the diagram; its line stops at the frame. */
const REACH = 1.05;

function within(value: number): number {
  return Math.max(-REACH, Math.min(REACH, value));
}

/** Draws or erases while there is a tool in hand. Each gesture is one command, and so one step to undo. */
export function useSketching(hex: HexLabel, strokes: readonly Stroke[], tool: Tool | undefined): Sketching {
  const gestures = useRef(new Set<Gesture>()).current;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const lastStrokes = useRef(strokes);
  if (lastStrokes.current !== strokes) for (const gesture of gestures) if (gesture.saved) gestures.delete(gesture);
  lastStrokes.current = strokes;

  const erased = new Set([...gestures].flatMap((gesture) => gesture.erased.map(({ points }) => points.join())));
  const shown = [...strokes, ...[...gestures].flatMap(({ drawn }) => drawn ?? [])].filter(
    ({ points }) => erased.size === 0 || !erased.has(points.join()),
  );
  const following = ({ pointerId }: Touch): Gesture | undefined =>
    [...gestures].find(({ pointer }) => pointer === pointerId);

  function extend(gesture: Gesture, to: Point): void {
    const { drawn } = gesture;
    if (!drawn) gesture.erased.push(...erasedBetween(shown, gesture.at, to));
    else if (drawn.points.length < MOST_POINTS) {
      gesture.drawn = { ...drawn, points: [...drawn.points, [within(to.x), within(to.y)]] };
    }
    gesture.at = to;
    redraw();
  }

  async function finish(gesture: Gesture): Promise<void> {
    const { drawn, erased } = gesture;
    gesture.pointer = undefined;
    if (drawn) gesture.saved = await act({ type: 'drawStroke', hex, stroke: drawn });
    else if (erased.length > 0) gesture.saved = await act({ type: 'eraseStrokes', hex, strokes: erased });
    if (!gesture.saved) abandon(gesture);
  }

  function abandon(gesture: Gesture | undefined): void {
    if (gesture && gestures.delete(gesture)) redraw();
  }

  return {
    shown,
    handlers: {
      onPointerDown(event) {
        if (!tool || !event.isPrimary || event.button !== 0) return;
        // Otherwise one stroke of a mouse selects the diagram, and the next drags the selection away.
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        const at = touched(event, view.campaign.value.layout);
        const drawn = tool === 'eraser' ? undefined : { ink: tool, points: [] };
        const gesture: Gesture = { pointer: event.pointerId, at, drawn, erased: [], saved: false };
        gestures.add(gesture);
        extend(gesture, at);
      },
      onPointerMove(event) {
        const gesture = following(event);
        if (!gesture) return;
        const to = touched(event, view.campaign.value.layout);
        if (Math.hypot(to.x - gesture.at.x, to.y - gesture.at.y) >= LEAST_STEP) extend(gesture, to);
      },
      onPointerUp(event) {
        const gesture = following(event);
        if (gesture) void finish(gesture);
      },
      onPointerCancel: (event) => abandon(following(event)),
    },
  };
}
