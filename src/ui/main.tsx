import './kit/theme.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './shell/shell.css';
import { effect, signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { lazy } from './kit/lazy';
import { openOnRecap } from './log/resume';
import { inPlayerView } from './players/lock';
import { call } from './session/connection';
import { messageOf } from './session/send';
import { followOtherTabs } from './session/tabs';
import { hear, isOpen, show } from './session/view';
import { App, settled } from './shell/App';
import { keepFocus } from './shell/focus';
import { toast } from './toast';

/** Long enough for a first roll to go ahead of everything else. */
const SETTLING_MS = 800;
const SLOW_START_MS = 15_000;

const TroubleScreen = lazy(async () => (await import('./saves/TroubleScreen')).TroubleScreen);

/** Why no campaign would open at start-up. */
const trouble = signal<string>();

effect(() => {
  if (isOpen.value) trouble.value = undefined;
});

function Root(): JSX.Element | null {
  if (isOpen.value) return <App />;
  return trouble.value === undefined ? null : <TroubleScreen reason={trouble.value} />;
}

async function start(root: HTMLElement): Promise<void> {
  if (inPlayerView()) return (await import('./players/start')).startPlayerView(root);
  // Safari has been known never to answer the opening of a database.
  const slow = setTimeout(() => {
    trouble.value = 'It is taking much longer than it should.';
    render(<Root />, root);
  }, SLOW_START_MS);
  try {
    show(await call((api) => api.open()));
    openOnRecap();
  } catch (error) {
    trouble.value = messageOf(error);
  }
  clearTimeout(slow);
  render(<Root />, root);
  followOtherTabs();
  keepFocus();
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  settled.value = true;
  // Also after trouble, as an update is the cure for a campaign that is too new.
  (await import('./device/start')).startDevice();
  if (isOpen.value) await call((api) => api.warmUp(), true).then(hear, (error: unknown) => toast(messageOf(error)));
}

const root = document.getElementById('app');
if (root) void start(root);
