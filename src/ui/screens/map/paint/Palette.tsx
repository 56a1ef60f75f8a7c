import { Brush, type LucideIcon, PaintBucket, PaintRoller, Pencil, Plus, Settings2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Region } from '../../../../core/records/map';
import { href } from '../../../kit/route';
import { Select } from '../../../kit/Select';
import { act } from '../../../shared/session/send';
import { RegionSheet } from '../sheets/RegionSheet';
import { chart, chartCaughtUp } from '../state/chart';
import { justLook, selected } from '../state/tools';
import { anchor, type Load, loaded, type Tool, tool } from './brushes';
import { type Swatch, swatchesOf } from './swatches';

const LAYERS: { value: Load['layer']; label: string }[] = [
  { value: 'terrain', label: 'Terrain' },
  { value: 'ways', label: 'Roads, rivers' },
  { value: 'region', label: 'Regions' },
  { value: 'wildness', label: 'Wildness' },
  { value: 'seen', label: 'Seen' },
];

const TOOLS: [Tool, string, LucideIcon][] = [
  ['fine', 'Brush', Brush],
  ['wide', 'Wide brush', PaintRoller],
  ['fill', 'Fill', PaintBucket],
];

function isLoaded({ load }: Swatch): boolean {
  return JSON.stringify(load) === JSON.stringify(loaded.value?.load);
}

function take(swatch: Swatch | undefined): void {
  loaded.value = swatch && { load: swatch.load, colour: swatch.colour };
  anchor.value = selected.value = undefined;
}

export function Palette({ regions }: { regions: readonly Region[] }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const layer = loaded.value?.load.layer ?? 'terrain';
  const swatches = swatchesOf(layer, regions);
  const current = swatches.find(isLoaded) ?? swatches[0];
  const region = layer === 'region' ? regions.find(({ id }) => id === current?.load.value) : undefined;
  // What was on the brush may have been deleted or recoloured.
  useLayoutEffect(() => take(current), [current?.name, current?.colour]);

  async function addRegion(): Promise<void> {
    if (!(await act({ type: 'addRegion' }))) return;
    await chartCaughtUp();
    const added = chart.value?.regions.filter(({ id }) => regions.every((old) => old.id !== id));
    take(swatchesOf('region', added ?? [])[0]);
    setEditing(true);
  }

  return (
    <>
      <div class="map-swatches">
        {layer === 'region' && (
          <button type="button" onClick={addRegion}>
            <Plus /> New region
          </button>
        )}
        {region && (
          <button type="button" onClick={() => setEditing(true)}>
            <Pencil /> Edit region
          </button>
        )}
        {swatches.map((swatch) => (
          <button
            key={JSON.stringify(swatch.load)}
            type="button"
            aria-pressed={swatch === current}
            onClick={() => take(swatch)}
          >
            {swatch.icon} <span>{swatch.name}</span>
          </button>
        ))}
        {layer === 'terrain' && (
          <a class="button" href={href('terrains')}>
            <Settings2 /> Edit terrains
          </a>
        )}
      </div>
      <div class="map-tools">
        <Select
          label="Layer"
          hideLabel
          value={layer}
          options={LAYERS}
          onChange={(next) => take(swatchesOf(next, regions)[0])}
        />
        {layer !== 'ways' &&
          TOOLS.map(([value, name, Icon]) => (
            <button
              key={value}
              type="button"
              class="icon"
              aria-label={name}
              title={name}
              aria-pressed={tool.value === value}
              onClick={() => (tool.value = value)}
            >
              <Icon />
            </button>
          ))}
        <button type="button" onClick={justLook}>
          Done
        </button>
      </div>
      {editing && region && <RegionSheet region={region} onClose={() => setEditing(false)} />}
    </>
  );
}
