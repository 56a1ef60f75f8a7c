import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { someOf } from '../../../core/common/words';
import { Select } from '../../kit/Select';
import { toast } from '../../kit/toast';
import { useQuery } from '../../shared/session/ask';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';

/** The procedure that was last chosen or imported here, until its warning is dismissed. */
export const changedTo = signal<string>();

/** The numbers that the referee gave to terrains and hexes, which a change of procedure has left as they were. */
function OwnNumbers(): JSX.Element | null {
  const { terrains = [], hexes = [] } = useQuery('ownNumbers', undefined) ?? {};
  if (terrains.length + hexes.length === 0) return null;
  return (
    <div class="stack rules-warning" role="alert">
      These terrains and hexes keep numbers of their own, which may not suit this procedure’s scale:{' '}
      {someOf([...terrains, ...hexes.map(labelText)], 12)}.
      <div class="row">
        <button type="button" onClick={() => act({ type: 'clearOwnNumbers' })}>
          Clear their numbers
        </button>
        <button type="button" onClick={() => (changedTo.value = undefined)}>
          Keep them
        </button>
      </div>
    </div>
  );
}

export function ProcedureChoice(): JSX.Element | null {
  const presets = useQuery('presets', undefined);
  const inUse = useQuery('procedure', undefined);
  if (!presets || !inUse) return null;

  const { procedure, preset, isEdited } = inUse;
  const isOwn = isEdited || !preset;
  const chosen = isEdited ? `${procedure.name}, with your changes` : procedure.name;
  const names = [...presets.map((it) => it.procedure.name), ...(isOwn ? [chosen] : [])];

  async function choose(to: string): Promise<void> {
    if (to === chosen || !(await act({ type: 'choosePreset', name: to }))) return;
    changedTo.value = to;
    if (isOwn) toast(`${to} has replaced your own procedure. Undo brings it back.`);
  }

  return (
    <div class="panel stack">
      <Select
        label="Procedure"
        value={chosen}
        options={names.map((value) => ({ value, label: value }))}
        onChange={choose}
      />
      {changedTo.value === procedure.name && <OwnNumbers />}
      {preset && (
        <>
          {!isEdited && <p>{preset.summary}</p>}
          <small>
            <b>Left to you{isEdited && ', before your changes'}:</b> {preset.leftToReferee}
          </small>
          <small>{preset.credit}</small>
        </>
      )}
    </div>
  );
}
