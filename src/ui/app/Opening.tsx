import '../shared/saves/saves.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { migrating } from '../shared/saves/open';

/** A quick start shows no words that would only flash by. */
const slow = signal(false);
setTimeout(() => {
  slow.value = true;
}, 500);

/** Stands in for the app until a campaign is open. */
export function Opening(): JSX.Element {
  const share = migrating.value;
  return (
    <main class="opening">
      {share === undefined && slow.value && <small>Opening your campaign…</small>}
      {share !== undefined && (
        <label class="stack">
          <small>Updating your campaign. Nothing is lost if you close the app.</small>
          <progress class="saves-progress" value={share} />
        </label>
      )}
    </main>
  );
}
