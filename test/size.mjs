// Checks the two size budgets against dist/, by watching what a real browser loads and caches.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from './browser/chromium.mjs';
import { DIST, startHost } from './browser/host.mjs';

const FIRST_ROLL_BUDGET = 70_000;
const CACHED_BUDGET = 350_000;

/** Page and worker. Counts whatever starts by itself as well, so the figure does not depend on a race. */
async function scriptsForFirstRoll(browser, host) {
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  await page.goto(host.url);
  await page.getByRole('button', { name: 'Lazybones' }).tap();
  await page
    .getByRole('status', { name: 'Result' })
    .getByText(/Found|Stays hidden|Wrong spot/)
    .first()
    .waitFor();
  let seen;
  do {
    seen = host.requests.length;
    await page.waitForTimeout(1500);
  } while (host.requests.length > seen);
  await page.close();
  return host.requests.map((path) => new URL(path, host.url).href).filter((url) => url.endsWith('.js'));
}

async function everythingCached(browser, host) {
  const page = await browser.newPage(phone);
  await page.goto(host.url);
  return page.evaluate(async () => {
    const urls = [(await navigator.serviceWorker.ready).active.scriptURL];
    for (const name of await caches.keys()) {
      urls.push(...(await (await caches.open(name)).keys()).map((request) => request.url));
    }
    return urls;
  });
}

function report(title, urls, budget, host) {
  const files = [...new Set(urls)]
    .map((url) => url.slice(host.url.length))
    .map((name) => ({ name, bytes: gzipSync(readFileSync(join(DIST, name))).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
  const within = files.length > 0 && total <= budget;
  console.log(`${within ? 'ok' : 'OVER'}  ${title}: ${kB(total)} of ${kB(budget)} gzipped, in ${files.length} files`);
  for (const { name, bytes } of files.slice(0, 12)) console.log(`  ${kB(bytes).padStart(9)}  ${name}`);
  if (!within) process.exitCode = 1;
}

const host = await startHost();
const browser = await chromium.launch(launchOptions);
try {
  report('Script before the first roll', await scriptsForFirstRoll(browser, host), FIRST_ROLL_BUDGET, host);
  report('Everything cached', await everythingCached(browser, host), CACHED_BUDGET, host);
} finally {
  await browser.close();
  await host.stop();
}
