import type { Rules } from '../records/rules';

// How well a thing is hidden, and what it takes to find it. Play, the odds and the explanations all go by these.

/** [R] A random Concealment Score is 1d6+3. */
export function concealmentScore(face: number, { concealmentBonus }: Rules): number {
  return face + concealmentBonus;
}

/** [R] On entering a hex, the PCs spot anything whose Concealment Score is no higher than their number. */
export function spots(pcs: number, concealment: number): boolean {
  return concealment <= pcs;
}

/** [R] Searchers roll 1d6 and add the number of PCs in their search party. */
export function searchTotal(face: number, pcs: number): number {
  return face + pcs;
}

/** [R] They find the content if their total equals or exceeds its Concealment Score. */
export function finds(total: number, concealment: number): boolean {
  return total >= concealment;
}
