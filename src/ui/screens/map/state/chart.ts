import { signal } from '@preact/signals';
import type { ChartPatch } from '../../../../worker/map/chart-patch';
import { toast } from '../../../kit/toast';
import { HexIndex } from '../../../shared/map/draw/hex-index';
import { ask } from '../../../shared/session/ask';
import { messageOf } from '../../../shared/session/send';
import { isOpen, view } from '../../../shared/session/view';

export interface Chart extends Pick<ChartPatch, 'token' | 'regions' | 'parties' | 'picture'> {
  campaign: string;
  hexIndex: HexIndex;
  image: ImageBitmap | undefined;
}

/** The referee's map. It outlasts the screen, so that coming back asks only for what has changed. */
export const chart = signal<Chart>();

let queue: Promise<void> = Promise.resolve();

async function pictureImage(): Promise<ImageBitmap | undefined> {
  const file = await ask('pictureFile', undefined);
  const image = file && (await createImageBitmap(file).catch(() => undefined));
  if (!image) toast('The map’s picture could not be read. Add it again under Options.');
  return image;
}

async function update(): Promise<void> {
  if (!isOpen.value) return;
  const campaign = view.id.value;
  const before = chart.value?.campaign === campaign ? chart.value : undefined;
  const { token, whole, hexes, gone, stretches, regions, parties, picture } = await ask('chart', {
    since: before?.token,
  });
  const image = picture && (picture.file === before?.picture?.file ? before.image : await pictureImage());
  if (!isOpen.value) return;
  const hexIndex = (before && !whole ? before.hexIndex : new HexIndex(view.campaign.value.layout)).update(
    hexes,
    gone,
    stretches,
  );
  chart.value = { campaign, token, hexIndex, regions, parties, picture, image };
}

/** One at a time, as each answer builds on the last. */
export function updateChart(): Promise<void> {
  queue = queue.then(update).catch((error: unknown) => toast(messageOf(error)));
  return queue;
}

isOpen.subscribe((open) => {
  if (!open) chart.value = undefined;
});
