import type { Entry } from './database';
import { keys } from './keys';
import { hexesOf, pageOf, pointersTo } from './log-pages';

export function isSingle({ key }: Entry): boolean {
  const [, area, number] = key;
  return key.length === 3 && area === 'log' && Number.isInteger(number) && Number(number) >= 0;
}

/** What to write for one page: its entries by number, their numbers by hex, and their pointers. */
export function packPage(id: string, page: number, singles: readonly Entry[]): Entry[] {
  const index = new Map<string, number[]>();
  for (const { key, value } of singles) {
    for (const hex of hexesOf(value)) index.set(hex, [...(index.get(hex) ?? []), Number(key[2])]);
  }
  return [
    { key: keys.logPage(id, page), value: Object.fromEntries(singles.map(({ key, value }) => [key[2], value])) },
    { key: keys.logIndex(id, page), value: Object.fromEntries(index) },
    ...singles.flatMap(pointersTo),
  ];
}

export function byPage(singles: readonly Entry[]): Map<number, Entry[]> {
  const pages = new Map<number, Entry[]>();
  for (const single of singles) {
    const page = pageOf(Number(single.key[2]));
    if (!pages.get(page)?.push(single)) pages.set(page, [single]);
  }
  return pages;
}
