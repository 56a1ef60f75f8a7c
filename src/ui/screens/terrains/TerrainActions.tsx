import { Pencil, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, grouped, listed } from '../../../core/common/words';
import type { TerrainLine } from '../../../worker/queries/table';
import { Select } from '../../kit/Select';
import { Sheet } from '../../kit/Sheet';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { NameSheet } from '../../shared/tables/NameSheet';
import { leaveWhenDeleted, showRenamed } from '../../shared/tables/renames';

export function TerrainActions({ name, hexes, someHexes }: TerrainLine): JSX.Element {
  const { terrains } = view.rules.value;
  const others = terrains.filter((terrain) => terrain.name !== name);
  const like = terrains.find((terrain) => terrain.name === name)?.like;
  const [sheet, setSheet] = useState<'rename' | 'delete'>();
  const [chosen, setChosen] = useState<string>();
  const replacement = chosen ?? (others.find((terrain) => terrain.like === like) ?? others[0])?.name;
  const onClose = (): void => setSheet(undefined);
  const more = hexes > someHexes.length ? [`${grouped(hexes - someHexes.length)} more`] : [];

  function remove(): void {
    leaveWhenDeleted('terrains', name);
    act({ type: 'deleteTerrain', name, replacement });
  }

  return (
    <div class="row">
      <button type="button" onClick={() => setSheet('rename')}>
        <Pencil /> Rename
      </button>
      {others.length > 0 && (
        <button type="button" class="danger" onClick={() => (hexes > 0 ? setSheet('delete') : remove())}>
          <Trash2 /> Delete
        </button>
      )}
      {sheet === 'rename' && (
        <NameSheet
          title="Rename the terrain"
          action="Save the name"
          initial={name}
          hint="Its hexes will follow."
          command={(to) => ({ type: 'renameTerrain', name, to })}
          onDone={(to) => showRenamed('terrains', name, to)}
          onClose={onClose}
        />
      )}
      {sheet === 'delete' && (
        <Sheet title={`“${name}” is in use`} onClose={onClose}>
          <p>
            It is the terrain of {counted(hexes, 'hex', 'hexes')}: {listed([...someHexes.map(labelText), ...more])}.
          </p>
          <Select
            label="Replace it with"
            value={replacement}
            options={others.map((terrain) => ({ value: terrain.name, label: terrain.name }))}
            onChange={setChosen}
          />
          <button type="button" class="danger" onClick={remove}>
            <Trash2 /> Replace and delete
          </button>
        </Sheet>
      )}
    </div>
  );
}
