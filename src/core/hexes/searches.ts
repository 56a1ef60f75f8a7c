import { counted } from '../common/words';
import { subsectionsOf } from '../geometry/subsections';
import type { Grid } from '../records/fields';
import type { Hex } from '../records/hex';

/** Without a subsection, a search party rolls for one. */
export interface SearchParty {
  pcs: number;
  subsection?: number | undefined;
}

/** How often each subsection has been searched on this grid, from subsection 1 on. */
export function timesSearched({ searches = [] }: Pick<Hex, 'searches'>, grid: Grid): number[] {
  return subsectionsOf(grid).map((subsection) =>
    searches.reduce(
      (sum, tally) => sum + (tally.grid === grid && tally.subsection === subsection ? tally.times : 0),
      0,
    ),
  );
}

export function faultInSplit(parties: readonly SearchParty[], pcs: number, grid: Grid): string | undefined {
  const searching = parties.reduce((sum, party) => sum + party.pcs, 0);
  const stray = parties.find(({ subsection }) => subsection !== undefined && !subsectionsOf(grid).includes(subsection));
  if (parties.length === 0 || parties.some((party) => !Number.isInteger(party.pcs) || party.pcs < 1)) {
    return 'A search party needs at least 1 PC.';
  }
  if (searching > pcs)
    return `These search parties have ${searching} PCs, but the party has only ${counted(pcs, 'PC')}.`;
  return stray && `There is no subsection ${stray.subsection} on this grid.`;
}
