import { signal } from '@preact/signals';

/** Drafts are held in memory as well, because a browser may refuse local storage. */
const drafts = signal<Record<string, string>>({});

/** Text that has been typed but is not yet in the campaign. It outlasts a change of screen and a reload. */
export function readDraft(key: string): string {
  try {
    return drafts.value[key] ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function writeDraft(key: string, text: string): void {
  drafts.value = { ...drafts.value, [key]: text };
  try {
    // Local storage is written at once, so closing the app in mid-word loses nothing.
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch {
    // With no storage the app already says "Not saved".
  }
}
