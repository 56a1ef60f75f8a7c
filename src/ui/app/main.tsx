import '../kit/theme.css';
import '../kit/controls.css';
import '../kit/surfaces.css';
import './shell.css';
import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { lazy } from '../kit/lazy';
import { toast } from '../kit/toast';
import { inPlayerView, playerViewWanted } from '../shared/players/lock';
import { migrating, switchTo } from '../shared/saves/open';
import { messageOf } from '../shared/session/send';
import { followOtherTabs } from '../shared/session/tabs';
import { firstOpened, isOpen } from '../shared/session/view';
import { App, settled } from './App';
import { Opening } from './Opening';
import { openOnRecap } from './resume';
import { Tabs } from './Tabs';

/** What play does not need at once, such as the service worker, waits this long after start-up. */
const SETTLING_MS = 800;
const SLOW_START_MS = 15_000;

const TroubleScreen = lazy(async () => (await import('../screens/saves/TroubleScreen')).TroubleScreen);

/** Why no campaign would open at start-up. */
const trouble = signal<string>();

const hasOpened = signal(false);

void firstOpened.then(() => {
  hasOpened.value = true;
  trouble.value = undefined;
});

playerViewWanted.subscribe(async (wanted) => {
  if (!wanted) return;
  try {
    (await import('../screens/players/start')).enterPlayerView();
  } catch (error) {
    toast(`The player view did not open. ${messageOf(error)}`);
  }
  playerViewWanted.value = false;
});

function Root(): JSX.Element | null {
  if (trouble.value !== undefined) return <TroubleScreen reason={trouble.value} />;
  // The player view forgets the campaign, and draws itself elsewhere.
  if (hasOpened.value && !isOpen.value) return null;
  return (
    <>
      {isOpen.value && migrating.value === undefined ? <App /> : <Opening />}
      <Tabs />
    </>
  );
}

async function start(root: HTMLElement): Promise<void> {
  followOtherTabs();
  if (inPlayerView()) return (await import('../screens/players/start')).startPlayerView(root);
  // Safari has been known never to answer the opening of a database.
  const slow = setTimeout(() => {
    if (migrating.value === undefined) trouble.value = 'It is taking much longer than it should.';
  }, SLOW_START_MS);
  const opened = switchTo(undefined);
  render(<Root />, root);
  try {
    await opened;
    openOnRecap();
  } catch (error) {
    trouble.value = messageOf(error);
  }
  clearTimeout(slow);
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  settled.value = true;
  // This runs even if no campaign opened, because one in a newer format needs an update.
  (await import('./device/start')).startDevice();
}

const root = document.getElementById('app');
if (root) void start(root);
