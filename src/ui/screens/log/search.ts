import { signal } from '@preact/signals';
import type { LogFilter } from '../../../worker/log/filter';
import type { Bookmark } from '../../../worker/log/walk';
import { addressedLabel } from '../../shared/session/labels';
import { view } from '../../shared/session/view';

export interface LogSearch {
  filter: LogFilter;
  /** Where each page after the first began. The last of them is on screen. */
  pages: Bookmark[];
}

/** The latest search, kept outside the screen so that it is still there after a visit to a hex or a recap. */
const latest = signal<{ address: string; search: LogSearch }>();

/** The search at `#/log` or `#/log/0802`, and the way to change it. */
export function searchAt(hex: string): [LogSearch, (search: LogSearch) => void] {
  const address = `${view.id.value}/${hex}`;
  const kept = latest.value?.address === address ? latest.value.search : undefined;
  return [
    kept ?? { filter: { hex: addressedLabel(hex) }, pages: [] },
    (search) => {
      latest.value = { address, search };
    },
  ];
}

/** A link to a hex's history must open on that hex again, so a search that has moved off it is dropped. */
export function leaveSearch(hex: string): void {
  if (hex && latest.value?.search.filter.hex !== addressedLabel(hex)) latest.value = undefined;
}
