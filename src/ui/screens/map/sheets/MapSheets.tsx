import { Dices, Download, Hexagon, Image, Info, Printer, Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatMoment, paceOf } from '../../../../core/time/clock';
import { Choices } from '../../../kit/Choices';
import { Sheet } from '../../../kit/Sheet';
import { Switch } from '../../../kit/Switch';
import { toast } from '../../../kit/toast';
import type { Lens, Scene } from '../../../shared/map/draw/scene';
import { pngOf, printMap } from '../../../shared/map/paper';
import { PlayerViewButton } from '../../../shared/players/PlayerViewButton';
import { SaveSheet } from '../../../shared/saves/SaveSheet';
import { messageOf } from '../../../shared/session/send';
import { view } from '../../../shared/session/view';
import type { Chart } from '../state/chart';
import { avoidWater, closeSheet, lens, openSheet, reachShown, selected, sheet } from '../state/tools';
import { FindSheet } from './FindSheet';
import { GenerateSheet } from './GenerateSheet';
import { GridSheet } from './GridSheet';
import { HexSheet } from './HexSheet';
import { KeySheet } from './KeySheet';
import { PictureSheet } from './PictureSheet';
import { Stocking } from './Stocking';

const LENSES: { value: Lens | undefined; label: string }[] = [
  { value: undefined, label: 'Terrain' },
  { value: 'region', label: 'Region' },
  { value: 'wildness', label: 'Wildness' },
];

function caption(): string {
  return `${view.campaign.value.name} · the referee’s map · ${formatMoment(view.party.value.clock, view.rules.value)}`;
}

function OptionsSheet({ scene }: { scene: Scene }): JSX.Element {
  const pace = paceOf(view.party.value, view.rules.value);
  const baseless = scene.reach?.length === 0;

  function print(): void {
    closeSheet();
    printMap(scene, caption()).catch((error: unknown) => toast(messageOf(error)));
  }

  return (
    <Sheet title="Map options" onClose={closeSheet}>
      <Choices label="Colour by" value={lens.value} options={LENSES} onChange={(value) => (lens.value = value)} />
      <Switch
        label="Show reach"
        hint={
          baseless ? 'There is no base yet. Tap a hex, then More.' : `Out from a base and back into one, on ${pace} MP.`
        }
        checked={reachShown.value}
        onChange={(on) => (reachShown.value = on)}
      />
      <Switch
        label="Boats"
        hint="Routes and reach may cross water."
        checked={!avoidWater.value}
        onChange={(on) => (avoidWater.value = !on)}
      />
      <div class="columns map-menu">
        <button type="button" onClick={openSheet('generate')}>
          <Sparkles /> Generate land
        </button>
        <button type="button" onClick={openSheet('stock')}>
          <Dices /> Stock the map
        </button>
        <button type="button" onClick={openSheet('picture')}>
          <Image /> Your own map
        </button>
        <button type="button" onClick={openSheet('grid')}>
          <Hexagon /> Grid
        </button>
        <button type="button" onClick={openSheet('png')}>
          <Download /> Make a PNG
        </button>
        <button type="button" onClick={print}>
          <Printer /> Print
        </button>
        <button type="button" onClick={openSheet('key')}>
          <Info /> Key to the signs
        </button>
        <PlayerViewButton />
      </div>
    </Sheet>
  );
}

export function MapSheets({ scene, chart }: { scene: Scene; chart: Chart }): JSX.Element | null {
  switch (sheet.value) {
    case 'options':
      return <OptionsSheet scene={scene} />;
    case 'find':
      return <FindSheet />;
    case 'hex':
      return selected.value ? <HexSheet label={selected.value} chart={chart} /> : null;
    case 'generate':
      return <GenerateSheet />;
    case 'picture':
      return <PictureSheet chart={chart} />;
    case 'grid':
      return <GridSheet />;
    case 'key':
      return <KeySheet />;
    case 'stock':
      return (
        <Sheet title="Stock the map" onClose={closeSheet}>
          <Stocking onDone={closeSheet} />
        </Sheet>
      );
    case 'png':
      return (
        <SaveSheet
          title="The referee’s map"
          make={() => pngOf(scene, caption(), 'referees-map.png')}
          onClose={closeSheet}
        >
          <small>It shows what is hidden. For the players’ map, make a PNG in the player view.</small>
        </SaveSheet>
      );
    default:
      return null;
  }
}
