import { readDraft, writeDraft } from '../device/drafts';
import { view } from '../session/view';

// Lines typed under New rows are kept by the address of their table's page until they are added.

function keyOf(address: string): string {
  return `hexwatch-rows-${view.id.value}-${address.toLowerCase()}`;
}

export function readRowDraft(address: string): string {
  return readDraft(keyOf(address));
}

export function writeRowDraft(address: string, lines: string): void {
  writeDraft(keyOf(address), lines);
}

export function moveRowDraft(from: string, to: string): void {
  const lines = readRowDraft(from);
  if (!lines) return;
  writeRowDraft(from, '');
  writeRowDraft(to, lines);
}
