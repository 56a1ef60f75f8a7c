import { refuse } from '../common/refusal';
import { counted, listed } from '../common/words';
import { oneOf } from '../dice/dice';
import type { Game } from '../engine/game';
import { subsectionsOf } from '../geometry/subsections';
import { faultInSplit, type SearchParty } from '../hexes/searches';
import type { Die } from '../records/log';

export interface Posted {
  pcs: number;
  subsection: number;
  die: Die;
}

/** Equalling the CS is enough. */
export function finds(total: number, concealment: number): boolean {
  return total >= concealment;
}

/** "4 + 4 PCs = 8" */
export function searchTotal(face: number, pcs: number): string {
  return `${face} + ${counted(pcs, 'PC')} = ${face + pcs}`;
}

export function searchSum(concealment: number, face: number, pcs: number): string {
  return `CS ${concealment} against ${searchTotal(face, pcs)}`;
}

/** "subsections 2 and 5" */
export function subsectionsIn(parties: readonly { subsection: number }[]): string {
  const searched = [...new Set(parties.map(({ subsection }) => subsection))];
  return `subsection${searched.length > 1 ? 's' : ''} ${listed(searched)}`;
}

/** Everyone together, unless the referee has split them. */
export function checkedSplit(
  game: Game,
  parties: readonly SearchParty[] | undefined,
  pcs: number,
): readonly SearchParty[] {
  const fault = parties && faultInSplit(parties, pcs, game.rules.grid);
  return fault ? refuse(fault) : (parties ?? [{ pcs }]);
}

export function leastSearched(among: readonly number[], searched: readonly number[]): number[] {
  const times = (subsection: number): number => searched[subsection - 1] ?? 0;
  const fewest = Math.min(...among.map(times));
  return among.filter((subsection) => times(subsection) === fewest);
}

/** Each search party takes the subsection it chose, or rolls among the least searched of those still free. */
export function post(game: Game, parties: readonly SearchParty[], searched: readonly number[]): Posted[] {
  const { grid } = game.rules;
  const taken = new Set(parties.map(({ subsection }) => subsection));
  return parties.map(({ pcs, subsection: chosen }, index) => {
    const free = subsectionsOf(grid).filter((subsection) => !taken.has(subsection));
    const open = chosen ? [chosen] : leastSearched(free.length > 0 ? free : subsectionsOf(grid), searched);
    const die = rollAmong(game, open, whose(parties, index));
    taken.add(die.face);
    return { pcs, subsection: die.face, die };
  });
}

/** Says whose die is wanted, when there is more than one search party. */
export function whose(parties: readonly SearchParty[], index: number): string | undefined {
  return parties.length > 1
    ? `Search party ${index + 1} of ${parties.length}, with ${counted(parties[index]?.pcs ?? 0, 'PC')}.`
    : undefined;
}

function rollAmong(game: Game, open: number[], note: string | undefined): Die {
  const { grid } = game.rules;
  if (open.length === 1) return { purpose: 'Searched', sides: grid, face: oneOf(game, open), mark: 'chosen' };
  let die = game.roll('Searched', grid, note);
  while (!open.includes(die.face)) {
    die = game.roll('Searched', grid, `Not ${die.face}: roll again. Open are ${listed(open)}.`);
  }
  return die;
}
