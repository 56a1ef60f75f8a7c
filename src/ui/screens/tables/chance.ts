import { grouped } from '../../../core/common/words';

/** "16.7%"; or "1 in 10,000", where a percentage would round to nothing. */
export function sayChance(chance: number): string {
  if (chance < 1e-9) return 'almost never';
  if (chance < 0.001) return `1 in ${grouped(Math.round(1 / chance))}`;
  const percent = Number((chance * 100).toPrecision(3));
  return percent === 100 && chance < 1 - 1e-9 ? '>99.9%' : `${percent}%`;
}
