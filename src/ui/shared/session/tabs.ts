import { signal } from '@preact/signals';
import { toast } from '../../kit/toast';
import { call } from './connection';
import { applyPatch, isOpen, view } from './view';

const channel = new BroadcastChannel('hexwatch');

/**
 * Counts the changes that the view's revision does not show, so that queries are asked again: storage commands, and
 * whatever other tabs save while this one has no view, as in the player view.
 */
export const outsideChanges = signal(0);

/** Takes up other tabs' work, and tries again to save this one's. A fault here shows itself at the next tap. */
export async function catchUp(): Promise<void> {
  if (!isOpen.value) return;
  const wasUnsaved = view.notSaved.value;
  const before = view.id.value;
  applyPatch(await call((api) => api.catchUp()).catch(() => ({})));
  if (!isOpen.value) return;
  if (wasUnsaved && !view.notSaved.value) {
    outsideChanges.value++;
    notifyOtherTabs();
  }
  if (!wasUnsaved && view.id.value !== before) toast('Another tab deleted the campaign that was open here.');
}

export function notifyOtherTabs(campaign = view.id.value): void {
  channel.postMessage(campaign);
}

function follow(): void {
  // A hidden tab waits until it is shown, so that its reading never holds up the one in use.
  if (document.hidden) return;
  if (isOpen.value) void catchUp();
  else outsideChanges.value++;
}

export function followOtherTabs(): void {
  channel.onmessage = ({ data }) => (!isOpen.value || data === view.id.value) && follow();
  document.addEventListener('visibilitychange', follow);
}
