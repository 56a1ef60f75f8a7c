// A browser turns a touch into a click only after a round of hit tests, hovering and focusing, which on a slow phone
// takes longer than the roll itself. So the buttons of play are clicked as the finger lifts.

/** None of these scrolls, so no touch on one is meant only to stop a fling. */
const BUTTONS = ':is(.clock-buttons, .tabs, .surroundings, .play > .actions, .result-controls) button';
/** A finger that moves further than this, in pixels, is left to the browser to judge. */
const SLIP = 8;

/** Call once, after the guard against double taps, so that a touch which that drops never comes here. */
export function clickAsFingersLift(): void {
  let pressed: PointerEvent | undefined;

  addEventListener('pointerdown', (event) => {
    pressed = event.isPrimary ? event : undefined;
  });

  addEventListener('touchend', (event) => {
    const [press, touch] = [pressed, event.changedTouches[0]];
    pressed = undefined;
    const button = press?.target instanceof Element && press.target.closest<HTMLElement>(BUTTONS);
    if (!button || !touch || !event.cancelable) return;
    if (Math.hypot(touch.clientX - press.clientX, touch.clientY - press.clientY) > SLIP) return;
    // The browser's own tap takes the focus from a field, which ends its edit and closes the keyboard.
    if (document.activeElement?.matches('input, textarea')) return;
    event.preventDefault();
    button.click();
  });
}
