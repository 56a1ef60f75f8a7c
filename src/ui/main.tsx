import './kit/theme.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './shell/shell.css';
import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { lazy } from './kit/lazy';
import { openOnRecap } from './log/resume';
import { inPlayerView } from './players/lock';
import { call } from './session/connection';
import { messageOf } from './session/send';
import { followOtherTabs } from './session/tabs';
import { firstOpened, hear, isOpen, show } from './session/view';
import { App, settled } from './shell/App';
import { keepFocus } from './shell/focus';
import { Opening, opening } from './shell/Opening';
import { Tabs } from './shell/Tabs';
import { toast } from './toast';

/** Long enough for a first roll to go ahead of everything else. */
const SETTLING_MS = 800;
const SLOW_START_MS = 15_000;

const TroubleScreen = lazy(async () => (await import('./saves/TroubleScreen')).TroubleScreen);

/** Why no campaign would open at start-up. */
const trouble = signal<string>();

void firstOpened.then(() => {
  trouble.value = undefined;
});

function Root(): JSX.Element | null {
  if (trouble.value !== undefined) return <TroubleScreen reason={trouble.value} />;
  if (!opening.value && !isOpen.value) return null;
  return (
    <>
      {opening.value ? <Opening /> : <App />}
      <Tabs />
    </>
  );
}

async function start(root: HTMLElement): Promise<void> {
  if (inPlayerView()) return (await import('./players/start')).startPlayerView(root);
  // Safari has been known never to answer the opening of a database.
  const slow = setTimeout(() => {
    trouble.value = 'It is taking much longer than it should.';
  }, SLOW_START_MS);
  const opened = call((api) => api.open());
  render(<Root />, root);
  try {
    show(await opened);
    openOnRecap();
  } catch (error) {
    trouble.value = messageOf(error);
  }
  clearTimeout(slow);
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
