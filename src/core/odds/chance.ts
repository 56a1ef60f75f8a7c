import { finds } from '../procedures/search-parties';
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

/** Weighs one outcome against all others. Rounding never makes it 0 or 1 unless it is impossible or certain. */
export function chanceOf(happens: number, otherwise: number): number {
  return otherwise > 0 ? Math.min(happens / (happens + otherwise), 1 - Number.EPSILON) : 1;
}

export function chanceUnless(otherwise: number): number {
  return chanceOf(1 - otherwise, otherwise);
}

export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** Every CS that can be rolled, lowest first. All are equally likely. */
export function scoresOf({ concealmentDie, concealmentBonus }: Rules): number[] {
  return facesOf(concealmentDie).map((face) => face + concealmentBonus);
}

/** The chance that one search party, in the right subsection, overlooks a feature. */
export function missChance(pcs: number, concealment: number, { searchDie }: Rules): number {
  return facesOf(searchDie).filter((face) => !finds(face + pcs, concealment)).length / searchDie;
}

/** The same for several search parties, given by their PCs, in one subsection. */
export function allMissChance(group: readonly number[], concealment: number, rules: Rules): number {
  return product(group.map((pcs) => missChance(pcs, concealment, rules)));
}
