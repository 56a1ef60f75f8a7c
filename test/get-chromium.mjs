// Makes sure that the browser tests have a Chromium: one already here, else Playwright's own, else Debian's.
import { spawnSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { findChromium } from './browser/chromium.mjs';

const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
const WAYS = [
  'npx playwright install --no-shell chromium',
  `${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq chromium`,
];

/** A download can succeed and still lack the system libraries to start. */
async function faultInChromium() {
  const executablePath = findChromium();
  if (!executablePath) return 'No Chromium was found.';
  try {
    await (await chromium.launch({ executablePath })).close();
  } catch (error) {
    return `${executablePath} did not start: ${error.message}`;
  }
}

let fault = await faultInChromium();
for (const way of WAYS) {
  if (!fault || process.env.CHROME_PATH) break;
  console.log(`${fault}\nRunning: ${way}`);
  spawnSync(way, { shell: true, stdio: 'inherit' });
  fault = await faultInChromium();
}
if (fault) {
  console.error(`${fault}\nInstall Chromium or Chrome, and set CHROME_PATH to it.`);
  process.exit(1);
}
