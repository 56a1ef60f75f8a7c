import { concealmentScore, finds, searchTotal } from '../dice/concealment';
import type { Rules } from '../records/rules';

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function product(values: readonly number[]): number {
  return values.reduce((total, value) => total * value, 1);
}

/** The chance of an outcome, from its weight and that of all others. Rounding never makes it 1 unless it is certain. */
export function chanceOf(happens: number, otherwise: number): number {
  return otherwise > 0 ? Math.min(happens / (happens + otherwise), 1 - Number.EPSILON) : 1;
}

/** One less a chance, with the same care over rounding. */
export function chanceUnless(otherwise: number): number {
  return chanceOf(1 - otherwise, otherwise);
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** [R] Every CS that can be rolled (1d6+3 by default), lowest first. All are equally likely. */
export function scoresOf(rules: Rules): number[] {
  return facesOf(rules.concealmentDie).map((face) => concealmentScore(face, rules));
}

/** [R] A search party adds its PCs to one die. This is its chance of missing a feature in the subsection it searches. */
export function missChance(pcs: number, concealment: number, { searchDie }: Rules): number {
  return facesOf(searchDie).filter((face) => !finds(searchTotal(face, pcs), concealment)).length / searchDie;
}

/** The same for several search parties, given by their PCs, in one subsection. */
export function allMissChance(group: readonly number[], concealment: number, rules: Rules): number {
  return product(group.map((pcs) => missChance(pcs, concealment, rules)));
}
