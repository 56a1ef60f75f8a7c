import { signal } from '@preact/signals';

export type SheetName = 'rest' | 'odds' | 'split' | 'more';

/** The sheet that is open over Play, if one is. */
export const sheet = signal<SheetName>();

export function openSheet(name?: SheetName): void {
  sheet.value = name;
}
