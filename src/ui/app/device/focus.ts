/** This wait lets a sheet or a screen place the focus itself first. */
const GRACE_MS = 100;

/** The last control to have the focus, followed by its ancestors, innermost first. */
let focusPath: EventTarget[] = [];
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
function focusContainer(place: HTMLElement | null): void {
  if (place && place.tabIndex < 0) {
    place.tabIndex = -1;
    place.addEventListener('blur', () => place.removeAttribute('tabindex'), { once: true });
  }
  place?.focus({ preventScroll: true });
}

function restoreLostFocus(): void {
  timer = undefined;
  const focused = document.activeElement;
  if (focused !== document.body && (!(focused instanceof HTMLElement) || isShown(focused))) return;
  const nearest = focusPath.find(isShown);
  // A text box that is still there was left on purpose, as by a phone keyboard's Done.
  if (nearest instanceof HTMLTextAreaElement) return;
  focusContainer(nearest?.closest('main, dialog, header') ? nearest : document.querySelector('main'));
}

/** Leaves the focus alone if the new screen or the referee has moved it in the meantime. */
function focusNewScreen(): void {
  const before = focusPath;
  setTimeout(() => {
    if (focusPath === before && !document.activeElement?.closest('main, dialog'))
      focusContainer(document.querySelector('main'));
  }, GRACE_MS);
}

/** Moves the focus into each new screen, and to what is nearest when its control goes away. */
export function keepFocus(): void {
  const changes = new MutationObserver(() => {
    if (timer === undefined) timer = setTimeout(restoreLostFocus, GRACE_MS);
  });
  const watched = { subtree: true, childList: true, attributeFilter: ['class', 'disabled'] };
  addEventListener('keydown', () => changes.observe(document.body, watched));
  addEventListener('pointerdown', () => changes.disconnect());
  addEventListener('focusin', (event) => {
    focusPath = event.composedPath();
  });
  addEventListener('hashchange', focusNewScreen);
}
