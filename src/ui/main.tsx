import './kit/theme.css';
import './kit/controls.css';
import './kit/surfaces.css';
import './shell/shell.css';
import { render } from 'preact';
import { call } from './session/connection';
import { followOtherTabs } from './session/tabs';
import { hear, show } from './session/view';
import { App, settled } from './shell/App';

/** Long enough for a first roll to go ahead of everything else. */
const SETTLING_MS = 800;

async function start(root: HTMLElement): Promise<void> {
  show(await call((api) => api.open()));
  render(<App />, root);
  followOtherTabs();
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
  settled.value = true;
  (await import('./device/start')).startDevice();
  hear(await call((api) => api.warmUp()));
}

const root = document.getElementById('app');
if (root) void start(root);
