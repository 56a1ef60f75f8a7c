import './players.css';
import { Download, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listed } from '../../../core/common/words';
import type { HexLabel } from '../../../core/geometry/hex';
import { writeLabel } from '../../../core/geometry/label-style';
import type { KnownHex } from '../../../core/players/player-view';
import { Problem } from '../../kit/Field';
import { Toast, toast } from '../../kit/toast';
import { isDark } from '../../shared/hexes/land-colours';
import { DockHead } from '../../shared/map/DockHead';
import { extentOf } from '../../shared/map/draw/draw';
import { pngOf, printMap } from '../../shared/map/paper';
import { MapView } from '../../shared/map/view/MapView';
import type { Viewport } from '../../shared/map/view/viewport';
import { SaveSheet } from '../../shared/saves/SaveSheet';
import { messageOf } from '../../shared/session/send';
import { LeaveButton } from './LeaveButton';
import { type PlayersMap, usePlayersMap } from './players-map';

/** All that they have seen if it can be read at once, or else the land around them. */
function open(viewport: Viewport): undefined {
  viewport.fit(extentOf(viewport.scene), 72);
  const party = viewport.scene.parties.find(({ atTable }) => atTable);
  if (party && viewport.camera.scale < 16) viewport.centreOn(party.hex, 28);
}

function factsOf(label: HexLabel, hex: KnownHex | undefined, { view, scene }: PlayersMap): string[] {
  const searched = [...(hex?.searched ?? [])].sort((a, b) => a - b);
  return [
    hex ? hex.terrain : 'Unknown',
    hex?.base,
    ...scene.hexes.waysIn(label),
    searched.length > 0 && `searched ${listed(searched)}`,
    ...view.parties.map((party) => party.hex === label && `${party.name} is here`),
  ].flatMap((fact) => fact || []);
}

function KnownMap({ map }: { map: PlayersMap }): JSX.Element {
  const [selected, setSelected] = useState<HexLabel>();
  const hex = map.view.hexes.find(({ label }) => label === selected);
  const written = selected && writeLabel(selected, map.view.labelStyle);
  const facts = selected ? factsOf(selected, hex, map) : [];
  return (
    <div class="map-screen">
      <MapView
        scene={{ ...map.scene, dark: isDark.value, selected }}
        onOpen={open}
        onSelect={setSelected}
        onChoose={setSelected}
        announcement={[written ?? [], facts, hex?.features.map(({ name }) => name) ?? []].flat().join(', ')}
      />
      {selected && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keys must be able to scroll it.
        <section class="map-dock players-hex" aria-label={`Hex ${written}`} tabIndex={0}>
          <DockHead close="Clear the selection" onClose={() => setSelected(undefined)}>
            <h2>{written}</h2>
            <small>{facts.join(' · ')}</small>
          </DockHead>
          {hex?.features.map(({ name, description }, index) => (
            <p key={index} class="prose">
              <b>{name || 'Something found'}</b> {description}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}

export function PlayerScreen({ campaign, onLeave }: { campaign: string; onLeave(): void }): JSX.Element {
  const { map, problem } = usePlayersMap(campaign);
  const [saving, setSaving] = useState(false);
  const scene = map && { ...map.scene, dark: false };
  const caption = `The players’ map · ${map?.view.time}`;
  const print = (): unknown => scene && printMap(scene, caption).catch((error: unknown) => toast(messageOf(error)));
  return (
    <>
      <header class="players-bar">
        <h1 class="unseen">The players’ map</h1>
        <div class="clock" role="timer" aria-label="Clock">
          <b>{map?.view.time.replace(',', ' ·')}</b>
          <small>{map && [`Watch ${map.view.watch}`, map.view.date ?? []].flat().join(' · ')}</small>
        </div>
        <button type="button" class="icon" aria-label="Make a PNG" disabled={!map} onClick={() => setSaving(true)}>
          <Download />
        </button>
        <button type="button" class="icon" aria-label="Print" disabled={!map} onClick={print}>
          <Printer />
        </button>
        <LeaveButton onLeave={onLeave} />
      </header>
      <main>
        {map && <KnownMap map={map} />}
        <Problem>{problem}</Problem>
      </main>
      {saving && scene && (
        <SaveSheet
          title="The players’ map"
          make={() => pngOf(scene, caption, 'players-map.png')}
          onClose={() => setSaving(false)}
        />
      )}
      <Toast />
    </>
  );
}
