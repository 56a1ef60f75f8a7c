import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Supply } from '../../../core/records/supplies';
import { Select } from '../../kit/Select';
import { Sheet } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { act, type Request } from '../../shared/session/send';
import { UNITS, unitOf } from '../../shared/time/span';

export function SupplySheet({ supply, onClose }: { supply: Supply; onClose(): void }): JSX.Element {
  const { id, name, uses, everyMinutes, perHead, burns = false, low } = supply;
  const [unit, setUnit] = useState(unitOf(everyMinutes));
  const edit = (fields: Partial<Supply>): Request => ({ type: 'editSupply', id, fields });
  const every = (count: number, of: number): Request => edit({ everyMinutes: Math.round(count * of) });

  return (
    <Sheet title={name || 'Supply'} onClose={onClose}>
      <TextField label="Name" placeholder="Fodder" value={name} command={(typed) => edit({ name: typed })} />
      <div class="columns" style={{ '--column': '5.5rem' }}>
        <NumberField label="Use" value={uses} command={(typed) => edit({ uses: typed })} />
        <NumberField
          label="Every"
          value={Number((everyMinutes / unit).toFixed(3))}
          command={(typed) => every(typed, unit)}
        />
        <Select
          label="Unit"
          value={unit}
          options={UNITS}
          onChange={async (to) => (await act(every(everyMinutes / unit, to))) && setUnit(to)}
        />
      </div>
      <Switch
        label="For each head"
        hint="PCs and hirelings alike."
        checked={perHead}
        onChange={(to) => act(edit({ perHead: to }))}
      />
      <Switch
        label="It is a light"
        hint="It burns while lit, and you are told as each one goes."
        checked={burns}
        onChange={(to) => act(edit({ burns: to }))}
      />
      <NumberField label="Warn when down to" value={low} command={(typed) => edit({ low: typed })} />
      <button type="button" class="danger" onClick={async () => (await act({ type: 'removeSupply', id })) && onClose()}>
        <Trash2 /> Remove
      </button>
    </Sheet>
  );
}
