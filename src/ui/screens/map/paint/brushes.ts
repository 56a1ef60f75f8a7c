import { signal } from '@preact/signals';
import type { HexLabel } from '../../../../core/geometry/hex';
import type { Stretch } from '../../../../core/geometry/roads';
import type { Paint } from '../../../../core/map/painting';
import type { Lens } from '../../../shared/map/draw/scene';
import type { Brush } from '../../../shared/map/view/brush';
import { labelText } from '../../../shared/session/labels';
import { act, type Request } from '../../../shared/session/send';
import { chartCaughtUp } from '../state/chart';
import { selected } from '../state/tools';

/** What the brush is loaded with. */
export type Load =
  Paint | { layer: 'ways'; value: 'road' | 'river' } | { layer: 'ways'; value?: undefined; erases: Stretch['kind'] };

export type Tool = 'fine' | 'wide' | 'fill';

export const loaded = signal<{ load: Load; colour: string }>();
export const tool = signal<Tool>('fine');
/** The last hex of a road or river that is being drawn by taps. */
export const anchor = signal<HexLabel>();

async function apply(request: Request): Promise<void> {
  if (await act(request)) await chartCaughtUp();
}

/** A drag is a whole line. A tap starts one or carries it on, and a second tap on its end finishes it. */
async function drawWay(kind: 'road' | 'river', hexes: HexLabel[]): Promise<void> {
  const [from, tapped] = [anchor.value, hexes.length === 1 ? hexes[0] : undefined];
  anchor.value = selected.value = tapped === from ? undefined : tapped;
  if (!tapped) await apply({ type: 'drawPath', kind, waypoints: hexes });
  else if (from && from !== tapped) await apply({ type: 'drawPath', kind, waypoints: [from, tapped] });
}

/** There is no brush while filling, so that one finger pans and only a tap fills. */
export function currentBrush(): Brush | undefined {
  if (!loaded.value) return undefined;
  const { load, colour } = loaded.value;
  if (load.layer !== 'ways') {
    const tip = tool.value;
    return tip === 'fill' ? undefined : { colour, tip, apply: (hexes) => apply({ type: 'paint', hexes, paint: load }) };
  }
  if (load.value) return { colour, tip: 'line', apply: (hexes) => drawWay(load.value, hexes) };
  return { colour, tip: 'fine', apply: (hexes) => apply({ type: 'erasePaths', kind: load.erases, hexes }) };
}

export function fillAt(from: HexLabel): void {
  const load = loaded.value?.load;
  if (load && load.layer !== 'ways' && tool.value === 'fill') void apply({ type: 'fill', from, paint: load });
}

export function paintLens(): Lens | undefined {
  const layer = loaded.value?.load.layer;
  return layer === 'wildness' || layer === 'region' ? layer : undefined;
}

export function brushHint(): string {
  const load = loaded.value?.load;
  if (load?.layer === 'ways' && load.value) {
    return anchor.value
      ? `Tap the next hex, or ${labelText(anchor.value)} to finish.`
      : 'Drag a line, or tap its two ends.';
  }
  return currentBrush() ? 'One finger paints. Two move the map.' : 'Tap a patch to fill it.';
}
