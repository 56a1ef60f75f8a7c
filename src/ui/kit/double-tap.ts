// Two quick taps in one place do what one does. The first acts at once, and the second is dropped before any control
// hears of it. A control that is meant to be tapped again and again says so with the attribute `data-repeats`.

/** The longest pause within a double tap, from one finger lifting to the next landing. */
const PAUSE_MS = 300;
/** Taps further apart than this, in pixels, were aimed at different things. Controls are at least 44 px. */
const NEAR = 30;

/** `data-tappable` marks an area that does what a button beside it does, and so has no role of its own. */
const CONTROLS = 'button, a, label, input, select, textarea, summary, [role=button], [data-tappable]';
/** In a text field, the second tap selects a word. */
const REPEATING = '[data-repeats], textarea, input:not([type=checkbox], [type=radio], [type=file])';

interface Press {
  x: number;
  y: number;
  /** None on text, a map or a drawing. */
  control: Element | null;
  /** Read as the finger lands, because the same element may have become another button by the next tap. */
  repeats: boolean;
}

function readPress({ target, clientX, clientY }: PointerEvent): Press {
  const element = target instanceof Element ? target : null;
  // A tap on the dialog element itself is on its backdrop, which closes it.
  const control = element?.localName === 'dialog' ? element : (element?.closest(CONTROLS) ?? null);
  return { x: clientX, y: clientY, control, repeats: control?.matches(REPEATING) ?? true };
}

function isNear(a: Press, b: Press): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= NEAR;
}

function isUnintended(first: Press, second: Press): boolean {
  if (first.control !== second.control) return isNear(first, second);
  return !(first.repeats && second.repeats);
}

/** Call once, for the whole page. */
export function guardAgainstDoubleTaps(): void {
  /** The latest press that counted. */
  let counted: Press | undefined;
  let liftedAt = Number.NEGATIVE_INFINITY;
  let dropping = false;

  function press(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const next = readPress(event);
    dropping = counted !== undefined && event.timeStamp - liftedAt <= PAUSE_MS && isUnintended(counted, next);
    if (dropping) event.stopImmediatePropagation();
    else counted = next;
  }

  function lift(event: PointerEvent): void {
    if (!event.isPrimary) return;
    liftedAt = event.timeStamp;
    const wasDrag = counted && !dropping && !isNear(counted, readPress(event));
    if (wasDrag) counted = undefined;
  }

  function drop(event: UIEvent): void {
    // A click from the keyboard or from a script has a `detail` of 0.
    if (!dropping || (event.type === 'click' && event.detail === 0)) return;
    if (event.cancelable) event.preventDefault();
    event.stopImmediatePropagation();
    // A screen reader's next click may arrive without a press of its own, so this ends once nothing more can come of it.
    if (event.type === 'click' || (event.type === 'touchend' && event.cancelable)) dropping = false;
  }

  /** The browser cancels a press that turns into a scroll. */
  function forget(): void {
    counted = undefined;
    dropping = false;
  }

  addEventListener('pointerdown', press, true);
  addEventListener('pointerup', lift, true);
  addEventListener('pointercancel', forget, true);
  for (const type of ['touchend', 'mousedown', 'click'] as const) addEventListener(type, drop, true);
}
