import { computed, signal } from '@preact/signals';
import type { HexLabel } from '../../../../core/geometry/hex';
import type { KeyView } from '../../../../core/map/hex-key';
import type { Lens } from '../../../shared/map/draw/scene';
import type { Camera } from '../../../shared/map/view/tiles';
import type { Viewport } from '../../../shared/map/view/viewport';
import { isOpen, view } from '../../../shared/session/view';

// What the referee is doing with the map. It outlasts a visit to another screen, but is no part of the campaign.

export type Mode =
  | { is: 'looking' }
  | { is: 'painting' }
  | { is: 'lining up' }
  | { is: 'planning'; waypoints: HexLabel[]; to: HexLabel };

export type MapSheet = 'find' | 'options' | 'hex' | 'generate' | 'stock' | 'picture' | 'grid' | 'key' | 'png';

const LOOKING: Mode = { is: 'looking' };

export const mode = signal<Mode>(LOOKING);
export const sheet = signal<MapSheet>();
export const selected = signal<HexLabel>();
export const lens = signal<Lens>();
export const reachShown = signal(false);
/** Whether routes and reach keep out of boats. */
export const avoidWater = signal(false);

/** Whether Key is showing in place of the map, and what it lists. */
export const listed = signal(false);
const WHOLE_KEY: KeyView = { show: 'all', sort: 'label', text: '' };
export const keyView = signal(WHOLE_KEY);

/** The viewport while Map is open. The other fields say where it was left, so that it reopens there. */
export const shown: { viewport?: Viewport | undefined; campaign?: string; camera?: Camera; partyAt?: HexLabel } = {};

export function closeSheet(): void {
  sheet.value = undefined;
}

export function openSheet(name: MapSheet): () => void {
  return () => {
    sheet.value = name;
  };
}

export function justLook(): void {
  mode.value = LOOKING;
}

// A plan or a filter belongs to one campaign.
computed(() => isOpen.value && view.id.value).subscribe(() => {
  justLook();
  keyView.value = WHOLE_KEY;
});
