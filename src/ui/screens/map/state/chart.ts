import { effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { ChartPatch } from '../../../../worker/map/chart-patch';
import { toast } from '../../../kit/toast';
import { HexIndex } from '../../../shared/map/draw/hex-index';
import type { Scene } from '../../../shared/map/draw/scene';
import { useSettledQuery } from '../../../shared/session/ask';
import { isOpen, view } from '../../../shared/session/view';

export interface Chart extends Pick<ChartPatch, 'token' | 'regions' | 'parties' | 'picture'> {
  campaign: string;
  hexes: HexIndex;
  image: ImageBitmap | undefined;
  changed: Scene['changed'];
}

/** When more hexes than this change, all that is in sight is drawn again. */
const FEW_HEXES = 8;

/** The page's copy of the referee's map. It outlasts the screen, so that coming back asks only for what has changed. */
export const chart = signal<Chart>();

/** The campaign's revision that `chart` shows. */
const chartRevision = signal(-1);

/** Keeps the old value if the new one is only a copy of it, so that the map is not drawn again for that. */
function kept<T>(old: T | undefined, value: T): T {
  return old !== undefined && JSON.stringify(old) === JSON.stringify(value) ? old : value;
}

function patched(before: Chart | undefined, patch: ChartPatch, newImage: ImageBitmap | undefined): Chart {
  const { token, whole, gone, stretches, regions, parties, picture, needsImage } = patch;
  const hexes = before && !whole ? before.hexes : new HexIndex(view.campaign.value.layout);
  const few = before && !whole && !stretches && gone.length === 0 && patch.hexes.length <= FEW_HEXES;
  const differing = few && patch.hexes.filter((hex) => kept(hexes.hex(hex.label), hex) === hex);
  hexes.update(patch.hexes, gone, stretches);
  const image = needsImage ? newImage : picture && before?.image;
  return {
    campaign: view.id.value,
    token,
    hexes,
    regions: kept(before?.regions, regions),
    parties: kept(before?.parties, parties),
    picture: kept(before?.picture, picture),
    image,
    changed: differing ? { since: before.token, hexes: differing.map(({ label }) => label) } : undefined,
  };
}

/** Keeps `chart` up with the campaign for as long as the component is on screen. */
export function useChart(): Chart | undefined {
  const current = chart.value?.campaign === view.id.value ? chart.value : undefined;
  const answer = useSettledQuery('chart', { since: current?.token });
  useLayoutEffect(() => {
    if (!answer || answer.since !== current?.token) return;
    const { patch, image, revision } = answer;
    if (patch?.needsImage && !image) toast('The map’s picture could not be read. Add it again under Options.');
    if (patch) chart.value = patched(current, patch, image);
    chartRevision.value = revision;
  }, [answer]);
  return current;
}

/** Resolves once the map shows every command that has been answered so far. */
export async function chartCaughtUp(): Promise<void> {
  const wanted = view.revision.value;
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = effect(() => void (chartRevision.value >= wanted && resolve()));
  });
  stop();
}

isOpen.subscribe((open) => {
  if (!open) chart.value = undefined;
});
