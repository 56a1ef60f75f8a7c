import { call } from './connection';
import { hear, isOpen, view } from './view';

const channel = new BroadcastChannel('hexwatch');

export async function catchUp(): Promise<void> {
  if (isOpen.value) hear(await call((api) => api.catchUp()));
}

export function tellOtherTabs(): void {
  channel.postMessage(view.id.value);
}

export function followOtherTabs(): void {
  channel.onmessage = ({ data }) => data === view.id.value && catchUp();
  // A frozen tab hears no messages.
  document.addEventListener('visibilitychange', () => document.hidden || catchUp());
}
