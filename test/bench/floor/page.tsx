// The least that this stack can do: one button, one worker call, one write.
import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { render } from 'preact';

const roll = wrap(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
const result = signal('');

async function tap() {
  result.value = await roll();
}

render(
  <main>
    <button type="button" onClick={tap}>
      Lazybones
    </button>
    <p role="status" aria-label="Result">
      {result}
    </p>
  </main>,
  document.body,
);

import('workbox-window').then(({ Workbox }) => new Workbox('./sw.js').register());
