import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { toast } from '../../kit/toast';
import { TextField } from '../../shared/forms/TextField';
import { SaveSheet } from '../../shared/saves/SaveSheet';
import { ask } from '../../shared/session/ask';
import { act, messageOf } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { setting } from './dials';
import { changedTo } from './ProcedureChoice';

export function ProcedureFile(): JSX.Element {
  const name = view.rules.value.procedureName;
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState<string>();

  async function make(): Promise<File> {
    const words = name.slice(0, 60).match(/[\p{L}\p{M}\d]+/gu) ?? [];
    const text = await ask('procedureFile', undefined);
    return new File([text], `${[...words, 'procedure'].join('-')}.json`, { type: 'application/json' });
  }

  async function take(file: File): Promise<void> {
    setError(undefined);
    const procedure = await ask('readProcedure', { file });
    if (!procedure) return setError('That is not a procedure saved by Hexwatch. Nothing was changed.');
    if (!(await act({ type: 'importProcedure', procedure }))) return;
    changedTo.value = procedure.name;
    toast(`Imported ${procedure.name}. Undo takes it back.`);
  }

  return (
    <>
      <TextField label="Its name" value={name} command={(text) => setting('procedureName', text)} />
      <button type="button" onClick={() => setSaving(true)}>
        Save as a file
      </button>
      <Field label="Import from a file" hint="It replaces this procedure." error={error}>
        {(control) => (
          <input
            {...control}
            type="file"
            onChange={({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              // Cleared, so that choosing the same file again is a change too.
              currentTarget.value = '';
              if (file) take(file).catch((problem: unknown) => setError(messageOf(problem)));
            }}
          />
        )}
      </Field>
      {saving && (
        <SaveSheet title="Save as a file" make={make} onClose={() => setSaving(false)}>
          <p class="soft">
            The clock, paces, terrain numbers, checks and activities. It has none of your map or tables.
          </p>
        </SaveSheet>
      )}
    </>
  );
}
