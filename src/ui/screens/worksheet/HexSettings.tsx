import { Dices, MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import type { HexFields } from '../../../core/commands/worksheet';
import { capitalised, counted } from '../../../core/common/words';
import type { StockingStyle } from '../../../core/encounters/stocking';
import { WILDNESS } from '../../../core/hexes/terrain';
import type { Hex } from '../../../core/records/hex';
import type { OnScreen } from '../../../worker/queries/worksheet';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { toast } from '../../kit/toast';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { ask } from '../../shared/session/ask';
import { act, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { TablePicker } from '../../shared/tables/TablePicker';

interface Props {
  worksheet: OnScreen;
}

export function editing({ label }: Hex, fields: HexFields): Request {
  return { type: 'editWorksheet', hex: label, fields };
}

function Override({ worksheet, label, field }: Props & { label: string; field: 'n' | 'mp' | 'lost' }): JSX.Element {
  const { hex, ground } = worksheet;
  const inherited = ground.terrain[field];
  const source = hex[field] === undefined ? `As ${ground.terrain.name}.` : `Clear it for ${inherited}.`;
  return (
    <NumberField
      label={label}
      hint={ground[field] === (hex[field] ?? inherited) ? source : `${source} Tamed to ${ground[field]}.`}
      placeholder={String(inherited)}
      value={hex[field]}
      command={(value) => editing(hex, { [field]: value })}
      cleared={editing(hex, { [field]: undefined })}
    />
  );
}

export function TravelSettings({ worksheet }: Props): JSX.Element {
  const { hex, ground, inherited } = worksheet;
  const uses = numbersInUse(view.rules.value);
  const tamed = ground.wildness !== (hex.wildness ?? ground.terrain.wildness);
  return (
    <>
      <div class="columns">
        {uses.n && <Override worksheet={worksheet} label="N" field="n" />}
        <Override worksheet={worksheet} label="MP" field="mp" />
      </div>
      <small>
        {uses.n && 'N is the encounter number: the higher, the more is met. '}MP is the movement points to cross.
      </small>
      <Select
        label="Wildness"
        hint={tamed ? `Tamed to ${ground.wildness}.` : undefined}
        value={hex.wildness}
        options={[
          { value: undefined, label: `As ${ground.terrain.name}: ${ground.terrain.wildness}` },
          ...WILDNESS.map((value) => ({ value, label: capitalised(value) })),
        ]}
        onChange={(wildness) => act(editing(hex, { wildness }))}
      />
      <TablePicker
        label="Wandering table"
        value={hex.table}
        fallback={`Inherited: ${inherited.table ?? 'none'}`}
        onChange={(table) => act(editing(hex, { table }))}
      />
      <TextField
        label="Faction"
        lines={1}
        placeholder={inherited.faction ?? 'Rolled when first met'}
        hint={hex.faction && inherited.faction && `Clear it for ${inherited.faction}.`}
        value={hex.faction ?? ''}
        command={(faction) => editing(hex, { faction: faction || undefined })}
      />
    </>
  );
}

export function Preparation({ worksheet: { hex } }: Props): JSX.Element {
  async function stock(style: StockingStyle): Promise<void> {
    if (!(await act({ type: 'stock', hexes: [hex.label], style }))) return;
    const added = (await ask('worksheet', { hex: hex.label })).hex.features.length - hex.features.length;
    toast(`Stocked: ${added > 0 ? counted(added, 'new feature') : 'nothing new'}.`);
  }
  const concealing = hex.features.some(({ concealment }) => concealment > 0);
  return (
    <>
      <small>
        {hex.prepared
          ? 'Prepared: a search can find only what is listed here.'
          : 'Unprepared: the first search will roll up something hidden.'}
      </small>
      <div class="row">
        <button type="button" onClick={() => stock('sparse')}>
          <Dices /> Stock Sparse
        </button>
        <button type="button" onClick={() => stock('westmarch')}>
          <Dices /> Stock Westmarch
        </button>
        {!(concealing && hex.prepared) && (
          <button type="button" onClick={() => act({ type: 'markPrepared', hex: hex.label, prepared: !hex.prepared })}>
            {hex.prepared ? 'Mark unprepared' : hex.features.length > 0 ? 'Mark prepared' : 'Mark empty'}
          </button>
        )}
      </div>
    </>
  );
}

export function RareSettings({ worksheet }: Props): JSX.Element {
  const { hex, ground } = worksheet;
  const { label } = hex;
  const uses = numbersInUse(view.rules.value);
  const isHome = view.campaign.value.home === label;
  return (
    <>
      <Switch
        label="Seen by the players"
        checked={hex.seen === true}
        onChange={(seen) => act({ type: 'reveal', hexes: [label], seen })}
      />
      <Switch
        label="Home"
        hint="A base, and safe."
        checked={isHome}
        onChange={(home) => act({ type: 'setHome', hex: home ? label : undefined })}
      />
      <Switch
        label="Fortified"
        hint="A base, with N and wildness one step lower."
        checked={hex.fortified === true}
        onChange={(fortified) => act({ type: 'fortify', hex: label, fortified })}
      />
      {!isHome && (
        <Switch
          label="Safe"
          hint="No checks on entry or at night, and no adventure when stocked."
          checked={ground.safe}
          onChange={(safe) => act(editing(hex, { safe: safe || undefined }))}
        />
      )}
      <div class="columns">
        {uses.checks && (
          <Select
            label="Checks on entry"
            value={hex.checks}
            options={[
              { value: undefined, label: `Inherited: ${ground.terrain.checks && !ground.safe ? 'yes' : 'no'}` },
              { value: true, label: 'Yes' },
              { value: false, label: 'No' },
            ]}
            onChange={(checks) => act(editing(hex, { checks }))}
          />
        )}
        {uses.lost && <Override worksheet={worksheet} label="Lost, in 6" field="lost" />}
      </div>
    </>
  );
}

export function PlaceParty({ hex }: { hex: Hex }): JSX.Element {
  return view.party.value.hex === hex.label ? (
    <small class="grow worksheet-here">The party is here.</small>
  ) : (
    <button type="button" onClick={() => act({ type: 'placeParty', hex: hex.label })}>
      <MapPin /> Place party
    </button>
  );
}
