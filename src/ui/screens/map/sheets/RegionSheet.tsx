import type { JSX } from 'preact';
import type { Region } from '../../../../core/records/map';
import { Field } from '../../../kit/Field';
import { Sheet } from '../../../kit/Sheet';
import { TextField } from '../../../shared/forms/TextField';
import { act, type Request } from '../../../shared/session/send';
import { TablePicker } from '../../../shared/tables/TablePicker';
import { Stocking } from './Stocking';

export function RegionSheet({ region, onClose }: { region: Region; onClose(): void }): JSX.Element {
  const { id } = region;
  const edit = (fields: Partial<Omit<Region, 'id'>>): Request => ({ type: 'editRegion', id, fields });
  return (
    <Sheet title="Region" onClose={onClose}>
      <div class="inline">
        <TextField label="Name" value={region.name} command={(name) => edit({ name })} />
        <Field label="Colour">
          {(control) => (
            <input
              {...control}
              class="map-colour"
              type="color"
              value={region.colour}
              onChange={({ currentTarget }) => act(edit({ colour: currentTarget.value }))}
            />
          )}
        </Field>
      </div>
      <TablePicker
        label="Wandering table"
        value={region.table}
        fallback="Each terrain’s own"
        onChange={(table) => act(edit({ table }))}
      />
      <TextField
        label="Faction"
        value={region.faction ?? ''}
        placeholder="Each terrain’s own"
        hint="Who is met when a table says “Faction”. It may hold dice and {tables}."
        command={(faction) => edit({ faction: faction || undefined })}
      />
      <Stocking region={id} onDone={onClose} />
      <button type="button" class="danger" onClick={async () => (await act({ type: 'removeRegion', id })) && onClose()}>
        Delete region
      </button>
    </Sheet>
  );
}
