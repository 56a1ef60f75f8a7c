import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LogEvent } from '../../../core/records/log';
import { Sheet } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { TextField } from '../../shared/forms/TextField';
import { act, type Request } from '../../shared/session/send';

export function NoteSheet({ note, onClose }: { note: LogEvent; onClose(): void }): JSX.Element {
  // Kept here, as a mended note may drop out of the search that found it.
  const [text, setText] = useState(note.text ?? '');
  const [shared, setShared] = useState(note.players !== undefined);

  function mend(fields: { text?: string; shared?: boolean }): Request {
    return { type: 'mendNote', subject: note.subject ?? '', text, shared, ...fields };
  }

  function typed(words: string): Request {
    setText(words);
    return mend({ text: words });
  }

  return (
    <Sheet title="Note" onClose={onClose}>
      <TextField label="What it says" hideLabel lines={4} value={text} command={typed} />
      <Switch
        label="Let the players read this"
        checked={shared}
        onChange={async (to) => (await act(mend({ shared: to }))) && setShared(to)}
      />
      <button type="button" class="danger" onClick={async () => (await act(mend({ text: '' }))) && onClose()}>
        Strike it out
      </button>
    </Sheet>
  );
}
