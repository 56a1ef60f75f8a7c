import { toast } from '../../kit/toast';
import { call } from './connection';
import { applyPatch, isOpen, view } from './view';

const channel = new BroadcastChannel('hexwatch');

/** Takes up other tabs' work, and tries again to save this one's. A fault here shows itself at the next tap. */
export async function catchUp(): Promise<void> {
  if (!isOpen.value) return;
  const wasUnsaved = view.notSaved.value;
  const before = view.id.value;
  applyPatch(await call((api) => api.catchUp()).catch(() => ({})));
  if (!isOpen.value) return;
  if (wasUnsaved && !view.notSaved.value) tellOtherTabs();
  if (!wasUnsaved && view.id.value !== before) toast('Another tab deleted the campaign that was open here.');
}

export function tellOtherTabs(id = view.id.value): void {
  channel.postMessage(id);
}

export function followOtherTabs(): void {
  // A hidden tab waits until it is shown, so that its reading never holds up the one in use.
  const follow = (): unknown => document.hidden || catchUp();
  channel.onmessage = ({ data }) => isOpen.value && data === view.id.value && follow();
  document.addEventListener('visibilitychange', follow);
}
