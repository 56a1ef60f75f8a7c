import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { linksRestyled } from '../../../core/hexes/restyled-links';
import type { Line } from '../../../worker/log/corrections';
import { Sheet } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { TextField } from '../../shared/forms/TextField';
import { act, newToken, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';

/** Edits the note on a line of the log, saving as it is typed. */
export function NoteSheet({ line: { event, lapsed }, onClose }: { line: Line; onClose(): void }): JSX.Element {
  const [edit] = useState({ by: newToken(), was: event.text ?? '', wasShared: event.players !== undefined });
  // The sheet keeps its own copy, because an edited note may drop out of the search that found it.
  const [text, setText] = useState(linksRestyled(edit.was, event, view.campaign.value.labelStyle));
  const [shared, setShared] = useState(edit.wasShared);
  const [struckOut, setStruckOut] = useState(lapsed === 'struck out');

  function change(fields: { text?: string; shared?: boolean }): Request {
    return { type: 'mendNote', subject: event.subject ?? '', edit, text, shared, ...fields };
  }

  function typed(words: string): Request {
    setText(words);
    setStruckOut(false);
    return change({ text: words });
  }

  async function saveAndClose(request: Request): Promise<void> {
    if (await act(request)) onClose();
  }

  return (
    <Sheet title="Note" onClose={onClose}>
      <TextField label="What it says" hideLabel lines={4} value={text} command={typed} />
      {struckOut ? (
        <button type="button" class="primary" onClick={() => saveAndClose(change({}))}>
          Bring it back
        </button>
      ) : (
        <>
          <Switch
            label="Let the players read this"
            checked={shared}
            onChange={async (to) => (await act(change({ shared: to }))) && setShared(to)}
          />
          <button type="button" class="danger" onClick={() => saveAndClose(change({ text: '', shared: false }))}>
            Strike it out
          </button>
        </>
      )}
    </Sheet>
  );
}
