import './notice.css';
import type { JSX } from 'preact';
import { lazy } from '../../kit/lazy';
import { view } from '../../shared/session/view';

const Unsaved = lazy(async () => (await import('./Unsaved')).Unsaved);
const Damaged = lazy(async () => (await import('./Damaged')).Damaged);

const REASONS = {
  full: 'This device is out of space.',
  blocked: 'Storage is blocked or failing.',
  overtaken: 'Another tab has moved on.',
};

/** The warning itself is in the first script, so that it never waits on a download. */
export function SavingNotice(): JSX.Element | null {
  const failure = view.notSaved.value;
  if (!failure) return view.damaged.value.length > 0 ? <Damaged /> : null;
  return (
    <section class="saving-notice" aria-label="Saving">
      <p role="alert">
        <b>Not saved.</b> {REASONS[failure]}
      </p>
      <Unsaved />
    </section>
  );
}
