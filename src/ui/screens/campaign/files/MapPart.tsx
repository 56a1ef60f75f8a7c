import type { JSX } from 'preact';
import { CAUTIOUS, type Merging } from '../../../../core/hexes/incoming';
import { BUILT_IN_TERRAINS } from '../../../../core/hexes/terrain';
import type { Role } from '../../../../formats/map/key-columns';
import { Choices, type Option } from '../../../kit/Choices';
import { Select } from '../../../kit/Select';
import { Switch } from '../../../kit/Switch';
import { LayoutChoices } from '../../../shared/map/LayoutChoices';
import { view } from '../../../shared/session/view';
import { Fold } from './Fold';
import type { PartProps } from './ImportSheet';
import { MapPreview } from './MapPreview';

const ROLES: Option<Role>[] = [
  { value: 'hex', label: 'Hex label' },
  { value: 'x', label: 'Column (x)' },
  { value: 'y', label: 'Row (y)' },
  { value: 'terrain', label: 'Terrain' },
  { value: 'name', label: 'Name' },
  { value: 'description', label: 'Description' },
  { value: 'notes', label: 'Other notes' },
  { value: 'featureName', label: 'Feature name' },
  { value: 'featureKind', label: 'Feature kind' },
  { value: 'featureCs', label: 'Feature CS' },
  { value: 'featureStatus', label: 'Feature status' },
  { value: 'featureDescription', label: 'Feature description' },
  { value: 'featureNotes', label: 'Feature notes' },
  { value: 'nothing', label: 'Leave out' },
];

const LANDS = BUILT_IN_TERRAINS.map(({ like }) => ({ value: like, label: like }));

export function MapPart(props: PartProps): JSX.Element {
  const { preview, choices, choose } = props;
  const { hexes, firstHexes, terrains, start, levels } = preview;
  const layout = choices.layout ?? preview.layout;
  return (
    <>
      {hexes.length > 0 && <MapPreview hexes={hexes} terrains={terrains} layout={layout} />}
      <div class="columns">
        <LayoutChoices layout={layout} onChange={(layout) => choose({ layout })} />
      </div>
      {levels.length > 1 && (
        <Select
          label="Level"
          value={choices.level ?? levels[0]}
          options={levels.map((value) => ({ value, label: String(value) }))}
          onChange={(level) => choose({ level })}
        />
      )}
      {start && (
        <Switch
          label={`Place the party in ${start}`}
          hint={`It is in ${view.party.value.hex}, off this map.`}
          checked={choices.moveParty ?? false}
          onChange={(moveParty) => choose({ moveParty })}
        />
      )}
      <Clashes {...props} />
      <div>
        {preview.columns.length > 0 && <Columns {...props} />}
        {preview.newTerrains.length > 0 && <NewTerrains {...props} />}
        {hexes.length > 0 && (
          <Fold title={hexes.length > firstHexes.length ? 'The start of the key' : 'The key'}>
            <ul class="files-list">
              {firstHexes.map(({ label, terrain, name, notes }) => (
                <li key={label}>
                  <b>{`${label} ${name}`}</b> {terrain} <small class="prose">{notes}</small>
                </li>
              ))}
            </ul>
          </Fold>
        )}
      </div>
    </>
  );
}

function Clashes({ preview: { clashes }, choices: { merging = CAUTIOUS }, choose }: PartProps): JSX.Element {
  return (
    <>
      {clashes.text && (
        <Choices<Merging['text']>
          label="Where you have a name or notes already"
          value={merging.text}
          options={[
            { value: 'both', label: 'Add to mine' },
            { value: 'mine', label: 'Only mine' },
            { value: 'theirs', label: 'Replace mine' },
          ]}
          onChange={(text) => choose({ merging: { ...merging, text } })}
        />
      )}
      {clashes.terrain && (
        <Choices<Merging['terrain']>
          label="Where the terrain differs"
          value={merging.terrain}
          options={[
            { value: 'mine', label: 'Keep mine' },
            { value: 'theirs', label: 'Use the file’s' },
          ]}
          onChange={(terrain) => choose({ merging: { ...merging, terrain } })}
        />
      )}
    </>
  );
}

function Columns({ preview, choices, choose }: PartProps): JSX.Element {
  const roles = choices.roles ?? preview.roles;
  // Only these can be several columns. Any other role leaves the column that had it.
  const shared: Role[] = ['description', 'notes', 'nothing'];
  const give = (index: number, role: Role): Role[] =>
    roles.map((had, at) => (at === index ? role : had === role && !shared.includes(role) ? 'notes' : had));
  return (
    <Fold title="Columns" startsOpen>
      <div class="columns">
        {preview.columns.map(({ index, header, example }) => (
          <Select
            key={index}
            label={header ? `“${header}”` : `Column ${index + 1}`}
            hint={example}
            value={roles[index] ?? 'notes'}
            options={ROLES}
            onChange={(role) => choose({ roles: give(index, role) })}
          />
        ))}
      </div>
    </Fold>
  );
}

function NewTerrains({ preview: { newTerrains }, choices: { likes = [] }, choose }: PartProps): JSX.Element {
  return (
    <Fold title="New terrains" hint={String(newTerrains.length)}>
      <small>Each keeps your word, and takes its numbers and tables from one of ours.</small>
      <div class="columns">
        {newTerrains.map(({ name, like }) => (
          <Select
            key={name}
            label={`“${name}” is like`}
            value={likes.find((it) => it.name === name)?.like ?? like}
            options={LANDS}
            onChange={(like) => choose({ likes: [...likes.filter((it) => it.name !== name), { name, like }] })}
          />
        ))}
      </div>
    </Fold>
  );
}
