import { effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Happenings } from '../shared/result/Happenings';
import { allSent, asking, results } from '../shared/session/send';
import { firstOpened, view } from '../shared/session/view';

/** Lazybones can be tapped while the worker starts. Its answer is then drawn first, and Play a frame later. */
export const opening = signal(true);

/** A quick start shows no words that would only flash by. */
const slow = signal(false);
setTimeout(() => {
  slow.value = true;
}, 500);

function finish(): void {
  opening.value = false;
}

void firstOpened.then(async () => {
  // A roll that was waiting for the campaign joins the queue in this same turn.
  await Promise.resolve();
  await allSent();
  // A hidden tab has no frames.
  if (results.value === 0 || document.hidden) finish();
  else requestAnimationFrame(() => setTimeout(finish));
});

effect(() => {
  if (asking.value) finish();
});

export function Opening(): JSX.Element {
  const card = results.value > 0 ? view.card.value : undefined;
  return (
    <main class="opening">
      {slow.value && <small>Opening your campaign…</small>}
      <div class="result-words" role="status" aria-label="Result">
        {card && <Happenings card={card} />}
      </div>
    </main>
  );
}
