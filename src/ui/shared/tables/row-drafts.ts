import { view } from '../session/view';

// Lines typed under New rows are kept by the address of their table's page until they are added.

/** It holds them even where the browser gives no storage. */
const drafts = new Map<string, string>();

function keyOf(address: string): string {
  return `hexwatch-rows-${view.id.value}-${address.toLowerCase()}`;
}

export function readRowDraft(address: string): string {
  try {
    return drafts.get(keyOf(address)) ?? localStorage.getItem(keyOf(address)) ?? '';
  } catch {
    return '';
  }
}

export function writeRowDraft(address: string, lines: string): void {
  drafts.set(keyOf(address), lines);
  try {
    // Local storage is written at once, so closing the app in mid-word loses nothing.
    if (lines) localStorage.setItem(keyOf(address), lines);
    else localStorage.removeItem(keyOf(address));
  } catch {
    // With no storage the app already says "Not saved".
  }
}

export function moveRowDraft(from: string, to: string): void {
  const lines = readRowDraft(from);
  if (!lines) return;
  writeRowDraft(from, '');
  writeRowDraft(to, lines);
}
