import { computed, effect, signal } from '@preact/signals';
import type { SearchParty } from '../../../core/hexes/searches';
import { act } from '../session/send';
import { firstOpened, isOpen, view } from '../session/view';

/** The subsection chosen for the next Search or Lazybones. */
export const selected = signal<number>();

/** How the PCs are divided for Lazybones, when they are. */
export const lazybonesSplit = signal<SearchParty[]>();

const whoAndHow = computed(() => isOpen.value && `${view.id.value} ${view.party.value.id} ${view.rules.value.grid}`);
const where = computed(() => isOpen.value && `${whoAndHow.value} ${view.party.value.hex}`);

effect(() => {
  if (where.value) selected.value = undefined;
});
effect(() => {
  if (whoAndHow.value) lazybonesSplit.value = undefined;
});

export function select(subsection: number): void {
  selected.value = selected.value === subsection ? undefined : subsection;
}

function together(pcs: number): SearchParty[] | undefined {
  return selected.value ? [{ pcs, subsection: selected.value }] : undefined;
}

export async function search(): Promise<void> {
  if (await act({ type: 'search', parties: together(view.party.value.pcs) })) selected.value = undefined;
}

/** In a split, the selected subsection goes to the first search party that has none. */
export async function lazybones(newHex = false): Promise<void> {
  await firstOpened;
  const { pcs, lazybones: settings } = view.party.value;
  const split = lazybonesSplit.value;
  const free = split?.find(({ subsection }) => !subsection);
  const parties =
    split?.map((party) => (party === free ? { ...party, subsection: selected.value } : party)) ??
    together(settings.pcs ?? pcs);
  const afresh = split?.map((party) => ({ pcs: party.pcs }));
  if (!(await act({ type: 'lazybones', parties: newHex ? afresh : parties, newHex }))) return;
  selected.value = undefined;
  lazybonesSplit.value = afresh;
}
