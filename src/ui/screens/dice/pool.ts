import { computed, signal } from '@preact/signals';
import { sayPool } from '../../../core/dice/pool';
import { act, newToken } from '../../shared/session/send';
import { view } from '../../shared/session/view';

/** A die tapped within this long of the last joins its pool. After a longer pause it is a roll of its own. */
export const POOLING_MS = 2000;

/** What is in the notation field. A pool writes itself there, so that Roll throws it again. */
export const notation = signal('');

/** The pool that the next die would join, and how many taps it has had. */
export const openPool = signal<{ id: string; taps: number }>();

let closing: ReturnType<typeof setTimeout> | undefined;

/** The dice of the open pool that have fallen. */
export const pooled = computed(() => {
  const id = openPool.value?.id;
  return (id && view.card.value?.events.find(({ subject }) => subject === id)?.dice) || [];
});

export function closePool(): void {
  clearTimeout(closing);
  openPool.value = undefined;
}

export async function tapDie(sides: number): Promise<void> {
  const { id, taps } = openPool.value ?? { id: newToken(), taps: 0 };
  openPool.value = { id, taps: taps + 1 };
  clearTimeout(closing);
  closing = setTimeout(closePool, POOLING_MS);
  await act({ type: 'addDie', sides, pool: id });
  if (pooled.value.length > 0) notation.value = sayPool(pooled.value);
}
