import type { Point } from '../../../../core/geometry/hex';

/** One finger's stroke with a brush. Points are pixels within the element. */
export interface Stroke {
  to(pixel: Point): void;
  end(): void;
  cancel(): void;
}

export interface Gestures {
  /** A first finger has landed. Tells whether that stopped a glide, in which case it is not a tap. */
  hold(): boolean;
  tap(pixel: Point): void;
  /** Given a stroke, one finger paints; without one it pans. */
  stroke(): Stroke | undefined;
  move(by: Point, zoom: number, about: Point): void;
  release(speed?: Point): void;
}

/** How far a finger may slip, in pixels, and still be tapping. */
const SLIP = 8;
/** A flick is judged on its last moments, and needs this speed in pixels a millisecond. */
const [FLICK_MS, FLICK_SPEED] = [80, 0.5];
/** A wheel never reports that it has stopped, so a pause this long ends its gesture. */
const WHEEL_RESTS_MS = 150;

function between(points: Point[]): Point & { apart: number } {
  const [a = { x: 0, y: 0 }, b = a] = points;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, apart: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** Reads fingers, a pen, the mouse and its wheel. Returns a function that stops listening. */
export function listen(element: HTMLElement, gestures: Gestures): () => void {
  const fingers = new Map<number, Point>();
  let corner = { left: 0, top: 0 };
  let tap: Point | undefined;
  let stroke: Stroke | undefined;
  let wheelTimer: number | undefined;
  let recent: (Point & { at: number })[] | undefined;

  const pixelOf = (event: MouseEvent): Point => ({ x: event.clientX - corner.left, y: event.clientY - corner.top });

  function abandon(): void {
    stroke?.cancel();
    tap = stroke = recent = undefined;
  }

  function down(event: PointerEvent): void {
    // A primary pointer means that every earlier one has gone, even if its lifting was never reported.
    if (event.isPrimary) fingers.clear();
    corner = element.getBoundingClientRect();
    const pixel = pixelOf(event);
    fingers.set(event.pointerId, pixel);
    element.setPointerCapture(event.pointerId);
    abandon();
    if (fingers.size > 1) return;
    const caught = gestures.hold();
    recent = [];
    if (event.button !== 0 || caught) return;
    tap = pixel;
    stroke = gestures.stroke();
    stroke?.to(pixel);
  }

  function move(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return;
    const pixel = pixelOf(event);
    if (tap && Math.hypot(pixel.x - tap.x, pixel.y - tap.y) < SLIP) return;
    tap = undefined;
    const before = between([...fingers.values()]);
    fingers.set(event.pointerId, pixel);
    if (stroke) {
      stroke.to(pixel);
      return;
    }
    const after = between([...fingers.values()]);
    const zoom = before.apart > 0 && after.apart > 0 ? after.apart / before.apart : 1;
    gestures.move({ x: after.x - before.x, y: after.y - before.y }, zoom, before);
    recent &&= [...recent.slice(-20), { ...pixel, at: event.timeStamp }];
  }

  function flick(now: number): Point | undefined {
    const moments = recent?.filter(({ at }) => now - at < FLICK_MS) ?? [];
    const [first, last] = [moments[0], moments.at(-1)];
    if (!first || !last || now - first.at < FLICK_MS / 3) return undefined;
    const speed = { x: (last.x - first.x) / (now - first.at), y: (last.y - first.y) / (now - first.at) };
    return Math.hypot(speed.x, speed.y) > FLICK_SPEED ? speed : undefined;
  }

  function up(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId)) return;
    if (event.type === 'pointercancel') abandon();
    if (fingers.size > 0) return;
    if (stroke) stroke.end();
    else if (tap) gestures.tap(tap);
    gestures.release(event.pointerType === 'mouse' ? undefined : flick(event.timeStamp));
    tap = stroke = recent = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    corner = element.getBoundingClientRect();
    // A trackpad's pinch comes as a wheel with Ctrl held, in much smaller steps.
    const turned = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    gestures.move({ x: -event.deltaX, y: 0 }, 2 ** (Math.max(-200, Math.min(200, turned)) / -320), pixelOf(event));
    clearTimeout(wheelTimer);
    wheelTimer = window.setTimeout(() => gestures.release(), WHEEL_RESTS_MS);
  }

  const stop = new AbortController();
  const { signal } = stop;
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', up, { signal });
  element.addEventListener('wheel', wheel, { signal, passive: false });
  // A tap may bring a button up under the finger, and the click that follows a touch would press it.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(), { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => {
    clearTimeout(wheelTimer);
    stop.abort();
  };
}
