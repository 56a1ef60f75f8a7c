import { counted, listed } from '../../../core/common/words';
import type { Dials } from '../../../core/odds/difficulty';
import type { AssignedParty } from '../../../core/procedures/splits';

/** To a tenth. Only the impossible is 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  // The nudge rounds an exact half up, on whichever side of it binary has left the chance.
  return `${(Math.round(chance * 1000 + 1e-9) / 10).toFixed(1)}%`;
}

/** Items that share a key, in the order in which the keys first come. Older phones lack `Map.groupBy`. */
export function gathered<T, K>(items: readonly T[], keyOf: (item: T) => K): [K, T[]][] {
  const groups = new Map<K, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

/** "1–4, 6 and 7", of numbers in order. */
export function inRuns(numbers: readonly number[]): string {
  const runs = gathered(numbers, (number) => number - numbers.indexOf(number));
  return listed(runs.flatMap(([, run]) => (run.length > 2 ? [`${run[0]}–${run.at(-1)}`] : run.map(String))));
}

/** "All together", "Singly", "3 + 1", or for many "12 search parties". */
export function splitName(parties: readonly AssignedParty[]): string {
  if (parties.length === 1) return 'All together';
  if (parties.every(({ pcs }) => pcs === 1)) return 'Singly';
  return parties.length > 6 ? `${parties.length} search parties` : parties.map(({ pcs }) => pcs).join(' + ');
}

/** "2 PCs in 1; 1 PC each in 2 and 3" */
export function whoGoesWhere(parties: readonly AssignedParty[]): string {
  const clauses = gathered(parties, ({ pcs }) => pcs).flatMap(([pcs, alike]) => {
    const places = gathered(alike, ({ subsection }) => subsection);
    return gathered(places, ([, there]) => there.length).map(([sharing, shared]) => {
      const who = sharing > 1 ? `${sharing} parties of ${pcs}` : counted(pcs, 'PC');
      return `${who}${shared.length > 1 ? ' each' : ''} in ${inRuns(shared.map(([subsection]) => subsection))}`;
    });
  });
  return clauses.join('; ');
}

/** "1d6+3" */
export function rolledScore({ concealmentDie, concealmentBonus }: Dials): string {
  return `1d${concealmentDie}${concealmentBonus ? `+${concealmentBonus}` : ''}`;
}
