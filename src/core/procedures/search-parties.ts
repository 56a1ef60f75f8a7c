import { refuse } from '../common/refusal';
import { oneOf } from '../dice/dice';
import type { Game } from '../engine/game';
import { subsectionsOf } from '../geometry/subsections';
import { faultInSplit, type SearchParty } from '../hexes/searches';
import type { Die } from '../records/log';
import { sayRollAgain, sayWhose } from '../wording/lazybones';

// The rules that a search of the map and Lazybones share.

/** A search party whose subsection is settled, with the die that shows it. */
export interface Searchers {
  pcs: number;
  subsection: number;
  die: Die;
}

/** [R] The PCs stick together, unless they choose to split up. */
export function checkedSplit(
  game: Game,
  parties: readonly SearchParty[] | undefined,
  pcs: number,
): readonly SearchParty[] {
  const fault = parties && faultInSplit(parties, pcs, game.rules.grid);
  return fault ? refuse(fault) : (parties ?? [{ pcs }]);
}

/** `searched` is how often each subsection has been searched, from subsection 1 on. */
export function leastSearched(among: readonly number[], searched: readonly number[]): number[] {
  const times = (subsection: number): number => searched[subsection - 1] ?? 0;
  const fewest = Math.min(...among.map(times));
  return among.filter((subsection) => times(subsection) === fewest);
}

/**
 * [R] Each search party chooses a subsection, or rolls for one.
 * [H] The roll goes among the least searched of those that no other search party has taken.
 */
export function chooseSubsections(
  game: Game,
  parties: readonly SearchParty[],
  searched: readonly number[],
): Searchers[] {
  const { grid } = game.rules;
  const taken = new Set(parties.map(({ subsection }) => subsection));
  return parties.map(({ pcs, subsection: chosen }, index) => {
    const free = subsectionsOf(grid).filter((subsection) => !taken.has(subsection));
    const open = chosen ? [chosen] : leastSearched(free.length > 0 ? free : subsectionsOf(grid), searched);
    const die = rollAmong(game, open, sayWhose(parties, index));
    taken.add(die.face);
    return { pcs, subsection: die.face, die };
  });
}

function rollAmong(game: Game, open: number[], note: string | undefined): Die {
  const { grid } = game.rules;
  if (open.length === 1) return { purpose: 'Searched', sides: grid, face: oneOf(game, open), mark: 'chosen' };
  let die = game.roll('Searched', grid, note);
  while (!open.includes(die.face)) die = game.roll('Searched', grid, sayRollAgain(die.face, open));
  return die;
}

/** [R] Each search party makes one search roll, even where there is nothing to find. */
export function rollSearchDie(game: Game, parties: readonly SearchParty[], index: number): Die {
  return game.roll('Search', game.rules.searchDie, sayWhose(parties, index));
}
