import { expect } from 'vitest';
import { device } from './devices';

export const HOME = '5050';

/** A laptop and a phone that hold the same campaign. */
export async function pair(...preparation) {
  const laptop = await device({ begin: 'new' });
  for (const request of preparation) await laptop.play(request);
  return [laptop, await laptop.copy()];
}

/** Sends a file each way, and returns the first preview. */
export async function exchange(a, b, answer?) {
  const preview = await a.merge(await b.backup(), answer);
  expect((await b.merge(await a.backup())).questions).toEqual([]);
  expect(await b.shared()).toEqual(await a.shared());
  return preview;
}

export const hexOf = async (tab, label = HOME) => (await tab.records()).hex[label];
