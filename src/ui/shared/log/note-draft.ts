import { readDraft, writeDraft } from '../device/drafts';
import { refusalOf, send } from '../session/send';
import { view } from '../session/view';

interface NoteDraft {
  text: string;
  shared: boolean;
}

function draftKey(): string {
  return `hexwatch-note-${view.id.value}`;
}

/** The note being written. */
export function draft(): NoteDraft {
  try {
    const { text, shared } = JSON.parse(readDraft(draftKey()) || '{}');
    return { text: typeof text === 'string' ? text : '', shared: shared === true };
  } catch {
    return { text: '', shared: false };
  }
}

export function writeNoteDraft(note: NoteDraft): void {
  writeDraft(draftKey(), note.text && JSON.stringify(note));
}

let adding: Promise<string | undefined> | undefined;

async function addOnce(): Promise<string | undefined> {
  const note = draft();
  const refusal = refusalOf(await send({ type: 'addNote', ...note }));
  const { text } = draft();
  // Whatever was typed while it was being saved begins the next note.
  if (!refusal)
    writeNoteDraft({ text: text.startsWith(note.text) ? text.slice(note.text.length) : text, shared: false });
  adding = undefined;
  return refusal;
}

/** Puts the draft in the log, once however often it is tapped. Returns the refusal, if there is one. */
export function addDraft(): Promise<string | undefined> {
  adding ??= addOnce();
  return adding;
}
