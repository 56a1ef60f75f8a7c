import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { capitalised } from '../../../core/common/words';
import { BUILT_IN_TERRAINS, WILDNESS } from '../../../core/hexes/terrain';
import type { Land, Terrain } from '../../../core/records/rules';
import { Choices } from '../../kit/Choices';
import { Field } from '../../kit/Field';
import { LinkRow, Page, Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { terrainColour } from '../../shared/hexes/land-colours';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { useQuery } from '../../shared/session/ask';
import { act, newToken, type Request, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { useRenames } from '../../shared/tables/renames';
import { TablePicker } from '../../shared/tables/TablePicker';
import { TerrainActions } from './TerrainActions';

type Edit = (fields: Partial<Omit<Terrain, 'name'>>) => Request;

const LANDS = BUILT_IN_TERRAINS.map(({ like }) => ({ value: like, label: like }));
const LOST = ['Never', '1', '1–2', '1–3', '1–4', '1–5', 'Always'].map((label, value) => ({ value, label }));

export function LikeSelect(props: { hint: string; value: Land; onChange(like: Land): void }): JSX.Element {
  return <Select label="Most like" options={LANDS} {...props} />;
}

function Colour({ terrain, edit }: { terrain: Terrain; edit: Edit }): JSX.Element {
  // A drag across the picker is one step to undo.
  const burst = useRef(newToken());
  return (
    <div class="inline">
      <Field label="Colour">
        {(control) => (
          <div class="terrain-line">
            <span class="terrain-swatch" style={{ background: terrainColour(terrain) }} />
            <input
              {...control}
              type="color"
              class="terrain-colour"
              value={terrain.colour ?? terrainColour(terrain, false)}
              onFocus={() => (burst.current = newToken())}
              onChange={({ currentTarget }) => send(edit({ colour: currentTarget.value }), burst.current)}
            />
          </div>
        )}
      </Field>
      {terrain.colour && (
        <button type="button" onClick={() => act(edit({ colour: undefined }))}>
          Standard colour
        </button>
      )}
    </div>
  );
}

function Details({ terrain }: { terrain: Terrain }): JSX.Element {
  const { name, like } = terrain;
  const edit: Edit = (fields) => ({ type: 'editTerrain', name, fields });
  const line = useQuery('terrainLines', undefined)?.find((other) => other.name === name);
  const uses = numbersInUse(view.rules.value);
  const wandering = terrain.table ?? line?.standardTable;
  return (
    <>
      <div class="panel stack">
        <div class="columns">
          <NumberField label="MP to cross" steps value={terrain.mp} command={(mp) => edit({ mp })} />
          {uses.n && <NumberField label="N, for encounters" steps value={terrain.n} command={(n) => edit({ n })} />}
        </div>
        {uses.checks && (
          <Switch
            label="Checks when travelling"
            checked={terrain.checks}
            onChange={(checks) => act(edit({ checks }))}
          />
        )}
        {uses.lost && (
          <Select label="Lost on d6" value={terrain.lost} options={LOST} onChange={(lost) => act(edit({ lost }))} />
        )}
        <Choices
          label="Wildness"
          value={terrain.wildness}
          options={WILDNESS.map((value) => ({ value, label: capitalised(value) }))}
          onChange={(wildness) => act(edit({ wildness }))}
        />
      </div>
      <Section title="What is met">
        <TablePicker
          label="Wandering table"
          value={terrain.table}
          fallback={`Standard (${line?.standardTable ?? `${like} encounters`})`}
          onChange={(table) => act(edit({ table }))}
        />
        <TextField
          label="Faction"
          placeholder="Rolled for each hex"
          value={terrain.faction ?? ''}
          command={(faction) => edit({ faction: faction.trim() ? faction : undefined })}
        />
        {wandering && <LinkRow to={href('tables', wandering)} title={`Open ${wandering}`} />}
        {!terrain.table && (
          <LinkRow
            to={href('tables', `${name} creatures`)}
            title={`Open ${name} creatures`}
            hint={name === like ? undefined : `With no such table, it meets ${like} creatures.`}
          />
        )}
      </Section>
      <Section title="On the map">
        <LikeSelect
          hint="It borrows that terrain’s symbol and tables."
          value={like}
          onChange={(to) => act(edit({ like: to }))}
        />
        <Colour terrain={terrain} edit={edit} />
      </Section>
      {line && <TerrainActions {...line} />}
    </>
  );
}

export function TerrainEditor({ name }: { name: string }): JSX.Element {
  const terrain = view.rules.value.terrains.find((it) => it.name === name);
  useRenames('terrains', name, terrain !== undefined);
  return (
    <Page title={name} parent={['terrains']}>
      {terrain ? <Details terrain={terrain} /> : <p>This campaign has no terrain of that name.</p>}
    </Page>
  );
}
