import type { Rules } from '../../../core/records/rules';

/** Which of a terrain's or a hex's settings the procedure reads. The others are not shown. */
export function numbersInUse({ checks, lost }: Rules): Record<'n' | 'checks' | 'lost', boolean> {
  const thrown = checks.filter(({ off }) => !off);
  return {
    n: thrown.some(({ count, rows }) => count === 'N' || rows.some(({ upTo }) => upTo === 'N')),
    checks: thrown.some(({ when, anywhere }) => when === 'enter' && !anywhere),
    lost: lost !== 'never',
  };
}
