import { effect, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { ChartPatch } from '../../../../worker/map/chart-patch';
import { toast } from '../../../kit/toast';
import { HexIndex } from '../../../shared/map/draw/hex-index';
import { useQuery } from '../../../shared/session/ask';
import { isOpen, view } from '../../../shared/session/view';

export interface Chart extends Pick<ChartPatch, 'token' | 'regions' | 'parties' | 'picture'> {
  campaign: string;
  hexes: HexIndex;
  image: ImageBitmap | undefined;
}

/** The page's copy of the referee's map. It outlasts the screen, so that coming back asks only for what has changed. */
export const chart = signal<Chart>();

/** The campaign's revision that `chart` shows. */
const chartRevision = signal(-1);

function patched(before: Chart | undefined, patch: ChartPatch, newImage: ImageBitmap | undefined): Chart {
  const { token, whole, gone, stretches, regions, parties, picture, needsImage } = patch;
  const hexes = before && !whole ? before.hexes : new HexIndex(view.campaign.value.layout);
  hexes.update(patch.hexes, gone, stretches);
  const image = needsImage ? newImage : picture && before?.image;
  return { campaign: view.id.value, token, hexes, regions, parties, picture, image };
}

/** Keeps `chart` up with the campaign for as long as the component is on screen. */
export function useChart(): Chart | undefined {
  const current = chart.value?.campaign === view.id.value ? chart.value : undefined;
  const answer = useQuery('chart', { since: current?.token });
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
