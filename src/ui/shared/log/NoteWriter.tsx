import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { Switch } from '../../kit/Switch';
import { TextArea } from '../../kit/TextArea';
import { labelText } from '../session/labels';
import { addDraft, draft, writeNoteDraft } from './note-draft';
import './log.css';

/** The box for a new note. Every copy of it shows the same draft, so any screen or sheet may hold one. */
export function NoteWriter({ onAdded }: { onAdded(): void }): JSX.Element {
  const note = draft();
  const [error, setError] = useState<string>();

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const refusal = await addDraft();
    setError(refusal);
    if (!refusal) onAdded();
  }

  return (
    <form class="log-writer" onSubmit={add}>
      <Field label="New note" hideLabel error={error}>
        {(control) => (
          <div class="inline">
            <TextArea
              {...control}
              rows={note.text ? 3 : 1}
              placeholder="Write a note"
              value={note.text}
              onInput={({ currentTarget }) => {
                writeNoteDraft({ ...note, text: currentTarget.value });
                setError(undefined);
              }}
              onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && add(event)}
            />
            <button type="submit" class={note.text ? 'primary' : undefined}>
              Add note
            </button>
          </div>
        )}
      </Field>
      {note.text && (
        <Switch
          label="Let the players read this"
          hint={`[[${labelText('0902')}]] makes a link to that hex.`}
          checked={note.shared}
          onChange={(shared) => writeNoteDraft({ ...note, shared })}
        />
      )}
    </form>
  );
}
