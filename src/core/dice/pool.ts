import type { Die } from '../records/log';

/** The notation for a handful of dice, each size where it first came: "2d6 + d8". */
export function sayPool(dice: readonly Pick<Die, 'sides'>[]): string {
  const counts = new Map<number, number>();
  for (const { sides } of dice) counts.set(sides, (counts.get(sides) ?? 0) + 1);
  return [...counts].map(([sides, count]) => `${count > 1 ? count : ''}d${sides}`).join(' + ');
}
