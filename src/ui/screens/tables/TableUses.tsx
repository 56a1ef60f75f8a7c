import { MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalised, grouped, sameName } from '../../../core/common/words';
import type { FeatureKind } from '../../../core/records/fields';
import type { Use } from '../../../core/tables/uses';
import type { TableSheet } from '../../../worker/queries/table-editor';
import type { Option } from '../../kit/Choices';
import { Field } from '../../kit/Field';
import { LinkRow, Section } from '../../kit/Page';
import { href } from '../../kit/route';
import { Select } from '../../kit/Select';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { TablePicker } from '../../shared/tables/TablePicker';

const PLACES: Option<FeatureKind | undefined>[] = [
  { value: undefined, label: 'Not places' },
  { value: 'landmark', label: 'Landmarks' },
  { value: 'wonder', label: 'Wonders' },
  { value: 'adventure', label: 'Adventure sites' },
  { value: 'lair', label: 'Lairs' },
  { value: 'settlement', label: 'Settlements' },
  { value: 'other', label: 'Other places' },
];

const SCREENS = { terrain: 'terrains', hex: 'hex', table: 'tables' };

function addressOf({ kind, name }: Use): string {
  if (kind === 'house rule' || kind === 'timer') return href(kind === 'timer' ? 'supplies' : 'rules');
  return kind === 'region' ? href('map') : href(SCREENS[kind], name);
}

export function UseList({ table: { uses, useCount } }: { table: TableSheet }): JSX.Element {
  return (
    <>
      {uses.map((use, index) => (
        <LinkRow
          key={index}
          to={addressOf(use)}
          title={`${capitalised(use.kind)}: ${use.kind === 'hex' ? labelText(use.name) : use.name}`}
        />
      ))}
      {useCount > uses.length && <small>And {grouped(useCount - uses.length)} more.</small>}
    </>
  );
}

function Give({ name }: { name: string }): JSX.Element {
  const hex = view.hex.value;
  const without = view.rules.value.terrains.filter(({ table = '' }) => !sameName(table, name));
  return (
    <>
      <Field label="Make it the wandering table of">
        {(control) => (
          <select
            {...control}
            value=""
            onChange={({ currentTarget }) => {
              act({ type: 'editTerrain', name: currentTarget.value, fields: { table: name } });
              currentTarget.value = '';
            }}
          >
            <option value="" disabled>
              Choose a terrain
            </option>
            {without.map((terrain) => (
              <option key={terrain.name} value={terrain.name}>
                {terrain.name}
              </option>
            ))}
          </select>
        )}
      </Field>
      {!sameName(hex.table ?? '', name) && (
        <button type="button" onClick={() => act({ type: 'editWorksheet', hex: hex.label, fields: { table: name } })}>
          <MapPin /> Give it to this hex, {labelText(hex.label)}
        </button>
      )}
    </>
  );
}

export function TableUses({ table }: { table: TableSheet }): JSX.Element {
  const { name, night, place, calls, useCount, aliases } = table;
  return (
    <>
      <Section title="Where it is used">
        {useCount === 0 && <small>No hex, region, terrain or table names it.</small>}
        <UseList table={table} />
        {aliases.map((alias) => (
          <button key={alias} type="button" onClick={() => act({ type: 'removeTableAlias', alias })}>
            Stop rolling it as “{alias}”
          </button>
        ))}
        <Give name={name} />
      </Section>
      <Section title="How it is rolled">
        <TablePicker
          label="Night version"
          hint="Rolled in its place from nightfall to dawn."
          value={night}
          fallback="None"
          onChange={(chosen) => act({ type: 'editTable', name, fields: { night: chosen } })}
        />
        <Select
          label="Its results are"
          hint="A place that is met is drawn on the hex. Write it as “Name: what is seen. Referee: the secret.”"
          value={place}
          options={PLACES}
          onChange={(kind) => act({ type: 'editTable', name, fields: { place: kind } })}
        />
        {calls.map((call) => (
          <LinkRow key={call} to={href('tables', call)} title={`Calls ${call}`} />
        ))}
      </Section>
    </>
  );
}
