import { signal } from '@preact/signals';
import { refusalOf, send } from '../session/send';
import { view } from '../session/view';

export interface NoteDraft {
  text: string;
  shared: boolean;
}

/** The drafts by campaign, held in memory as well because a browser may refuse local storage. */
const drafts = signal<Record<string, NoteDraft>>({});

const keyOf = (campaign: string): string => `hexwatch-note-${campaign}`;

function storedDraft(campaign: string): NoteDraft {
  try {
    const { text, shared } = JSON.parse(localStorage.getItem(keyOf(campaign)) ?? '{}');
    return { text: typeof text === 'string' ? text : '', shared: shared === true };
  } catch {
    return { text: '', shared: false };
  }
}

/** The note being written. It outlasts a change of screen and a reload. */
export function draft(): NoteDraft {
  return drafts.value[view.id.value] ?? storedDraft(view.id.value);
}

export function writeDraft(written: NoteDraft): void {
  const campaign = view.id.value;
  drafts.value = { ...drafts.value, [campaign]: written };
  try {
    // Local storage is written at once, so closing the app in mid-word loses nothing.
    if (written.text) localStorage.setItem(keyOf(campaign), JSON.stringify(written));
    else localStorage.removeItem(keyOf(campaign));
  } catch {
    // With no storage the app already says "Not saved".
  }
}

let adding: Promise<string | undefined> | undefined;

async function addOnce(): Promise<string | undefined> {
  const note = draft();
  const refusal = refusalOf(await send({ type: 'addNote', ...note }));
  const { text } = draft();
  // Whatever was typed while it was being saved begins the next note.
  if (!refusal) writeDraft({ text: text.startsWith(note.text) ? text.slice(note.text.length) : text, shared: false });
  adding = undefined;
  return refusal;
}

/** Puts the draft in the log, once however often it is tapped. Returns the refusal, if there is one. */
export function addDraft(): Promise<string | undefined> {
  adding ??= addOnce();
  return adding;
}
