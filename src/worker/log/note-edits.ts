import type { LogEvent } from '../../core/records/log';

const BETWEEN_WORDINGS = '\n\nAlso written, in another tab or on another device:\n';

const isShared = ({ players }: LogEvent): boolean => players !== undefined;

/** An edit replaces its editor's own earlier wording, and any that the editor had in front of them. */
function replaces({ edit }: LogEvent, earlier: LogEvent): boolean {
  if (!edit || edit.by === earlier.edit?.by) return true;
  return edit.was.includes(earlier.text?.trim() ?? '') && (isShared(earlier) || !edit.wasShared);
}

/** Leaves out a wording that is blank, or that another holds whole. */
function joined(wordings: readonly (string | undefined)[]): string {
  const texts = [...new Set(wordings)].flatMap((text) => (text?.trim() ? text : []));
  return texts.filter((text) => !texts.some((other) => other !== text && other.includes(text))).join(BETWEEN_WORDINGS);
}

/**
 * A note after its edits, which come oldest first. Wordings written in two tabs at once are both kept, and are shared
 * only if both tabs shared them. A note that is struck out shows its last words, and is private.
 */
export function editedNote(note: LogEvent, edits: readonly LogEvent[]): { event: LogEvent; struckOut: boolean } {
  let wordings = [note];
  let lastWords = note.text;
  let text = '';
  for (const edit of edits) {
    wordings = [...wordings.filter((earlier) => !replaces(edit, earlier)), edit];
    text = joined(wordings.map((wording) => wording.text));
    lastWords = text || lastWords;
  }
  const players = text && wordings.every(isShared) ? joined(wordings.map((wording) => wording.players)) : undefined;
  const { labelStyle } = edits.findLast((edit) => edit.text) ?? note;
  return { event: { ...note, text: lastWords, players, labelStyle }, struckOut: !text };
}
