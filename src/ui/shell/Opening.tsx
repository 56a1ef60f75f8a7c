import type { JSX } from 'preact';

/** Shown while the worker starts. Laying it out also loads the fonts, which Play would otherwise wait for. */
export function Opening(): JSX.Element {
  return (
    <main class="opening">
      <h1>Hexwatch</h1>
      <small>Opening your campaign…</small>
    </main>
  );
}
