import { signal } from '@preact/signals';

// Routes live in the hash, so that the app works under any path of any static host.

/** `path` is the rest of the route, after the screen's own name. */
export interface ScreenProps {
  path: string[];
}

function readHash(): string[] {
  return location.hash
    .split('/')
    .slice(1)
    .filter(Boolean)
    .map((part) => new URLSearchParams(`part=${part}`).get('part') ?? '');
}

/** `#/hex/0802` is `['hex', '0802']`, and Play is `[]`. */
export const route = signal(readHash());

let hasMoved = false;

/** Browsers refuse a page that changes its address as often as a held key repeats, so the address waits for a pause. */
const ADDRESS_WAITS_MS = 150;
let addressTimer: number | undefined;

function updateAddress(): void {
  if (addressTimer !== undefined) history.replaceState(history.state, '', href(...route.peek()));
  addressTimer = undefined;
}

// A link back to the address that is still showing would otherwise lead nowhere.
addEventListener('click', updateAddress, true);

addEventListener('hashchange', () => {
  addressTimer = undefined;
  hasMoved = true;
  route.value = readHash();
});

export function href(...parts: string[]): string {
  return `#/${parts.map(encodeURIComponent).join('/')}`;
}

export function go(...parts: string[]): void {
  location.hash = href(...parts);
}

/** Goes at once, and adds no step for Back to take. */
export function replaceRoute(...parts: string[]): void {
  route.value = parts;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, ADDRESS_WAITS_MS);
}

/** Goes back to the previous screen, or to `parent` if the app was opened on this one. */
export function leave(...parent: string[]): void {
  if (hasMoved) history.back();
  else location.replace(href(...parent));
}
