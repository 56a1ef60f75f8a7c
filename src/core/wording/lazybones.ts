import { counted, listed } from '../common/words';
import type { FactsOf, SearchRoll } from '../records/facts';
import type { Happening } from '../records/log';

// This file loads before the first roll, so it imports no other wording.

export const VERDICTS = { found: 'Found', staysHidden: 'Stays hidden', wrongSpot: 'Wrong spot' };

const STORIES = {
  found: 'Something is hidden here. They look in the right place, and they look hard enough.',
  staysHidden: 'They look in the right place, but not hard enough. It is still there to be found.',
  wrongSpot: 'Something is hidden in this hex, but not where they look.',
};

/** "subsections 2 and 5" */
export function saySubsections(subsections: readonly number[]): string {
  const distinct = [...new Set(subsections)];
  return `subsection${distinct.length > 1 ? 's' : ''} ${listed(distinct)}`;
}

/** "4 + 4 PCs = 8", or the face alone where nothing is added. */
export function sayTotal({ face, pcs, total }: SearchRoll): string {
  return total === face ? String(face) : `${face} + ${counted(pcs, 'PC')} = ${total}`;
}

/** "Rolled 4 + 4 PCs = 8, needing 9" */
export function sayRolls(rolls: readonly SearchRoll[], concealment: number): string {
  return `Rolled ${rolls.map(sayTotal).join(' and ')}, needing ${concealment}`;
}

/** Tells the referee whose die is wanted, when there is more than one search party. */
export function sayWhose(parties: readonly { pcs: number }[], index: number): string | undefined {
  if (parties.length < 2) return undefined;
  return `Search party ${index + 1} of ${parties.length}, with ${counted(parties[index]?.pcs ?? 0, 'PC')}.`;
}

export function sayRollAgain(face: number, open: readonly number[]): string {
  return `Not ${face}: roll again. Open are ${listed(open)}.`;
}

export function sayLazybones(facts: FactsOf<'lazybones'>): Happening {
  const { outcome, content, concealment, searches } = facts;
  const where = saySubsections(searches.map(({ subsection }) => subsection));
  const there = searches.filter(({ subsection }) => subsection === content);
  return {
    kind: 'lazybones',
    facts,
    title: VERDICTS[outcome],
    text: STORIES[outcome],
    working:
      there.length > 0
        ? sayRolls(there, concealment.score)
        : `They search ${where}, and it is in subsection ${content}`,
    players: `Searched ${where} and found ${outcome === 'found' ? 'something' : 'nothing'}`,
    found: outcome === 'found',
  };
}
