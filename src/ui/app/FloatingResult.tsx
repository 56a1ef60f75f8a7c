import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../kit/lazy';
import { Result } from '../shared/result/Result';
import { results } from '../shared/session/send';
import { view } from '../shared/session/view';

const LazybonesDiagram = lazy(async () => (await import('../shared/search/LazybonesDiagram')).LazybonesDiagram);

/** Shows the result card above the tabs after a roll, on screens that have no place of their own for it. */
export function FloatingResult(): JSX.Element {
  const [seen, setSeen] = useState(results.peek());
  const card = results.value === seen ? undefined : view.card.value;
  return (
    <aside class={card && 'floating'} aria-label="Latest result">
      <Result blank={!card}>{card?.events.some(({ kind }) => kind === 'lazybones') && <LazybonesDiagram />}</Result>
      {card && (
        <button type="button" class="icon" aria-label="Close the result" onClick={() => setSeen(results.value)}>
          <X />
        </button>
      )}
    </aside>
  );
}
