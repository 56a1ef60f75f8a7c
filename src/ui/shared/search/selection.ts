import { computed, effect, signal } from '@preact/signals';
import type { SearchParty } from '../../../core/hexes/searches';
import { act } from '../session/send';
import { firstOpened, isOpen, view } from '../session/view';

/** The subsection chosen for the next Search or Lazybones. */
export const selected = signal<number>();

/** The subsections chosen for the search parties of Lazybones' next roll. Their sizes are saved in the tray. */
const splitSubsections = signal<(number | undefined)[]>([]);

export const lazybonesPcs = computed(() => view.tray.value.pcs ?? view.party.value.pcs);

/** How the PCs are divided for Lazybones, when they are. */
export const lazybonesSplit = computed(() =>
  view.tray.value.split?.map((pcs, index): SearchParty => ({ pcs, subsection: splitSubsections.value[index] })),
);

export function splitLazybones(parties: SearchParty[] | undefined): Promise<boolean> {
  splitSubsections.value = parties?.map(({ subsection }) => subsection) ?? [];
  return act({ type: 'setLazybones', fields: { split: parties?.map(({ pcs }) => pcs) } });
}

const whoAndHow = computed(() => isOpen.value && `${view.id.value} ${view.party.value.id} ${view.rules.value.grid}`);
const where = computed(() => isOpen.value && `${whoAndHow.value} ${view.party.value.hex}`);

effect(() => {
  if (where.value) selected.value = undefined;
});
effect(() => {
  if (whoAndHow.value) splitSubsections.value = [];
});

export function select(subsection: number): void {
  selected.value = selected.value === subsection ? undefined : subsection;
}

function together(pcs: number): SearchParty[] | undefined {
  return selected.value ? [{ pcs, subsection: selected.value }] : undefined;
}

/** A procedure's own way of searching takes over, unless a subsection has been chosen. */
export async function search(): Promise<void> {
  const [name] = view.takenOver.value;
  if (name && !selected.value) await act({ type: 'activity', name });
  else if (await act({ type: 'search', parties: together(view.party.value.pcs) })) selected.value = undefined;
}

/** In a split, the selected subsection goes to the first search party that has none. */
export async function lazybones(newHex = false): Promise<void> {
  await firstOpened;
  const split = lazybonesSplit.value;
  const free = split?.find(({ subsection }) => !subsection);
  const parties =
    split?.map((party) => (party === free ? { ...party, subsection: selected.value } : party)) ??
    together(lazybonesPcs.value);
  // With nothing chosen the worker goes by the tray, which may be a tap ahead of this page.
  const chosen = !newHex && parties?.some(({ subsection }) => subsection);
  const type = view.tray.value.spendsWatch ? 'lazybonesWithWatch' : 'lazybones';
  if (!(await act({ type, parties: chosen ? parties : undefined, newHex }))) return;
  selected.value = undefined;
  splitSubsections.value = [];
}
