import type { JSX } from 'preact';
import { writeLabel } from '../../../../core/geometry/label-style';
import { CAUTIOUS, type Merging } from '../../../../core/hexes/incoming';
import { BUILT_IN_TERRAINS } from '../../../../core/hexes/terrain';
import type { Role } from '../../../../formats/map/key-columns';
import type { DocumentPreview } from '../../../../formats/preview';
import { Choices, type Option } from '../../../kit/Choices';
import { Select } from '../../../kit/Select';
import { Switch } from '../../../kit/Switch';
import { Fold } from '../../../shared/forms/Fold';
import { LayoutChoices } from '../../../shared/map/LayoutChoices';
import { labelText } from '../../../shared/session/labels';
import { view } from '../../../shared/session/view';
import { ColumnChoices } from './ColumnChoices';
import { chooseForDocument } from './DocumentChoices';
import type { PartProps } from './ImportSheet';
import { LabelChoices } from './LabelChoices';
import { MapPreview } from './MapPreview';

const ROLES: Option<Role>[] = [
  { value: 'hex', label: 'Hex label' },
  { value: 'x', label: 'Column (x)' },
  { value: 'y', label: 'Row (y)' },
  { value: 'terrain', label: 'Terrain' },
  { value: 'name', label: 'Name' },
  { value: 'description', label: 'Description' },
  { value: 'notes', label: 'Other notes' },
  { value: 'secret', label: 'Referee only' },
  { value: 'terrainRules', label: 'Terrain rules' },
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
  const { hexes, firstHexes, terrains, start, documents } = preview;
  const layout = choices.layout ?? preview.layout;
  return (
    <>
      {hexes.some(({ terrain }) => terrain) && <MapPreview hexes={hexes} terrains={terrains} layout={layout} />}
      <div class="columns">
        <LayoutChoices layout={layout} onChange={(layout) => choose({ layout })} />
      </div>
      <LabelChoices {...props} />
      {documents
        .filter(({ levels }) => levels.length > 1)
        .map(({ index, name, levels }) => (
          <Select
            key={index}
            label={documents.length > 1 ? `Level of ${name}` : 'Level'}
            value={choices.documents?.[index]?.level ?? levels[0]}
            options={levels.map((value) => ({ value, label: String(value) }))}
            onChange={(level) => chooseForDocument(props, index, { level })}
          />
        ))}
      {start && (
        <Switch
          label={`Place the party in ${writeLabel(start, preview.labels?.style)}`}
          hint={`It is in ${labelText(view.party.value.hex)}, off this map.`}
          checked={choices.moveParty ?? preview.movesParty}
          onChange={(moveParty) => choose({ moveParty })}
        />
      )}
      <Clashes {...props} />
      <div>
        {documents
          .filter(({ columns }) => columns.length > 0)
          .map((document) => (
            <Columns key={document.index} {...props} document={document} />
          ))}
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
          label="Where you have a name, notes or a feature already"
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

function Columns({
  document: { index, name, columns },
  ...props
}: PartProps & { document: DocumentPreview }): JSX.Element {
  return (
    <Fold title="Columns" hint={props.preview.documentCount > 1 ? name : undefined} startsOpen>
      <ColumnChoices<Role>
        columns={columns}
        chosen={props.choices.documents?.[index]?.roles}
        options={ROLES}
        repeatable={['notes', 'description', 'secret', 'nothing']}
        onChange={(roles) => chooseForDocument(props, index, { roles })}
      />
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
