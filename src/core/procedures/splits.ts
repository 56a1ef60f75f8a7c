import { subsectionsOf } from '../geometry/subsections';
import type { Grid } from '../records/fields';
import type { Hex } from '../records/hex';

/** A search party whose subsection is settled. */
export interface AssignedParty {
  pcs: number;
  subsection: number;
}

/** The PCs of each search party in each subsection, from subsection 1 on. */
export function groupsOf(parties: readonly AssignedParty[], grid: Grid): number[][] {
  return subsectionsOf(grid).map((at) => parties.filter(({ subsection }) => subsection === at).map(({ pcs }) => pcs));
}

/** Notes a finished watch of searching on the hex. `astray` is whether the party was lost. */
export function markSearched(hex: Hex, grid: Grid, parties: readonly AssignedParty[], astray: boolean): void {
  hex.searches ??= [];
  for (const { pcs, subsection } of parties) {
    const like = hex.searches.find(
      (it) => it.grid === grid && it.subsection === subsection && it.pcs === pcs && Boolean(it.astray) === astray,
    );
    if (like) like.times++;
    else hex.searches.push({ grid, subsection, pcs, astray: astray || undefined, times: 1 });
  }
  markSplit(hex, grid, parties);
}

/**
 * Notes that these search parties were out in the same watch, which the odds of moving content depend on. Like splits
 * are counted together, wherever they went.
 */
export function markSplit(hex: Pick<Hex, 'splits'>, grid: Grid, parties: readonly AssignedParty[]): void {
  if (parties.length < 2) return;
  const groups = groupsOf(parties, grid)
    .filter((group) => group.length > 0)
    .map((group) => group.sort())
    .sort();
  hex.splits ??= [];
  const like = hex.splits.find((split) => split.grid === grid && split.groups.join(' ') === groups.join(' '));
  if (like) like.times++;
  else hex.splits.push({ grid, groups, times: 1 });
}
