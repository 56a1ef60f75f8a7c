/** Long enough for a sheet or a screen that places the focus itself to go first. */
const GRACE_MS = 100;

/** The last control to have the focus, then all that held it, innermost first. */
let trail: EventTarget[] = [];
let timer: number | undefined;

function isShown(target: EventTarget | null): target is HTMLElement {
  return (
    target instanceof HTMLElement &&
    target.offsetHeight > 0 &&
    !target.matches(':disabled') &&
    getComputedStyle(target).visibility === 'visible'
  );
}

/** The focus goes to a container and never to another button, so that a second Enter does nothing by surprise. */
function land(place: HTMLElement | null): void {
  if (place && place.tabIndex < 0) {
    place.tabIndex = -1;
    place.addEventListener('blur', () => place.removeAttribute('tabindex'), { once: true });
  }
  place?.focus({ preventScroll: true });
}

function rescue(): void {
  timer = undefined;
  const focused = document.activeElement;
  if (focused !== document.body && (!(focused instanceof HTMLElement) || isShown(focused))) return;
  const left = trail.find(isShown);
  land(left?.closest('main, dialog, header') ? left : document.querySelector('main'));
}

/** Whoever has moved the focus meanwhile keeps it. */
function enterScreen(): void {
  const before = trail;
  setTimeout(() => {
    if (trail === before && !document.activeElement?.closest('main, dialog')) land(document.querySelector('main'));
  }, GRACE_MS);
}

/** Moves the focus into each new screen, and to what is nearest when its control goes away. */
export function keepFocus(): void {
  const changes = new MutationObserver(() => {
    if (timer === undefined) timer = setTimeout(rescue, GRACE_MS);
  });
  const watched = { subtree: true, childList: true, attributeFilter: ['class', 'disabled'] };
  addEventListener('keydown', () => changes.observe(document.body, watched));
  addEventListener('pointerdown', () => changes.disconnect());
  addEventListener('focusin', (event) => {
    trail = event.composedPath();
  });
  addEventListener('hashchange', enterScreen);
}
