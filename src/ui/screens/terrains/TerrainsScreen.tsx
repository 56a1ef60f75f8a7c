import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { Land } from '../../../core/records/rules';
import { LinkRow, Page } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { go, href } from '../../kit/route';
import { terrainColour } from '../../shared/hexes/land-colours';
import { numbersInUse } from '../../shared/hexes/numbers-in-use';
import { useQuery } from '../../shared/session/ask';
import { view } from '../../shared/session/view';
import { NameSheet } from '../../shared/tables/NameSheet';
import { LikeSelect, TerrainEditor } from './TerrainEditor';
import './terrains.css';

function NewTerrain({ onClose }: { onClose(): void }): JSX.Element {
  const [like, setLike] = useState<Land>('Plains');
  return (
    <NameSheet
      title="New terrain"
      action="Create"
      command={(name) => ({ type: 'addTerrain', name, like })}
      onDone={(name) => go('terrains', name)}
      onClose={onClose}
    >
      <LikeSelect hint="It starts with that terrain’s numbers, symbol and tables." value={like} onChange={setLike} />
    </NameSheet>
  );
}

function TerrainList(): JSX.Element {
  const lines = useQuery('terrainLines', undefined);
  const [adding, setAdding] = useState(false);
  const uses = numbersInUse(view.rules.value);
  return (
    <Page title="Terrains" parent={['campaign']}>
      <p class="soft">
        MP is the movement points that a hex costs to cross.{uses.n && ' The higher its N, the more encounters it has.'}
      </p>
      <div class="panel stack">
        {view.rules.value.terrains.map((terrain) => {
          const { name, mp, n, table } = terrain;
          const hexes = lines?.find((line) => line.name === name)?.hexes;
          const hint = [`${mp} MP`, uses.n && `N ${n}`, hexes && counted(hexes, 'hex', 'hexes'), table]
            .filter(Boolean)
            .join(' · ');
          return (
            <div key={name} class="terrain-line">
              <span class="terrain-swatch" style={{ background: terrainColour(terrain) }} />
              <LinkRow to={href('terrains', name)} title={name} hint={hint} />
            </div>
          );
        })}
      </div>
      <button type="button" onClick={() => setAdding(true)}>
        <Plus /> New terrain
      </button>
      {adding && <NewTerrain onClose={() => setAdding(false)} />}
    </Page>
  );
}

export function TerrainsScreen({ path: [name] }: ScreenProps): JSX.Element {
  return name === undefined ? <TerrainList /> : <TerrainEditor name={name} />;
}
