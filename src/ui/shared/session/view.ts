import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { View } from '../../../worker/campaign/view';

const whole = signal<View>();

export const isOpen: ReadonlySignal<boolean> = computed(() => whole.value !== undefined);

function part<K extends keyof View>(name: K): ReadonlySignal<View[K]> {
  return computed(() => {
    if (!whole.value) throw new Error('No campaign is open');
    return whole.value[name];
  });
}

/** The open campaign, a signal to a part, so that a component redraws only for the parts it reads. */
export const view: { [K in keyof View]: ReadonlySignal<View[K]> } = {
  id: part('id'),
  revision: part('revision'),
  campaign: part('campaign'),
  rules: part('rules'),
  calendar: part('calendar'),
  party: part('party'),
  parties: part('parties'),
  card: part('card'),
  tray: part('tray'),
  weather: part('weather'),
  weatherMp: part('weatherMp'),
  hex: part('hex'),
  ways: part('ways'),
  neighbours: part('neighbours'),
  takenOver: part('takenOver'),
  undo: part('undo'),
  redo: part('redo'),
  notSaved: part('notSaved'),
  damaged: part('damaged'),
};

let nowOpen = (): void => {};

export const firstOpened = new Promise<void>((resolve) => {
  nowOpen = resolve;
});

export function show(opened: View): void {
  whole.value = opened;
  nowOpen();
}

export function forget(): void {
  whole.value = undefined;
}

export function applyPatch(viewPatch: Partial<View>): void {
  if (whole.value) whole.value = { ...whole.value, ...viewPatch };
}
