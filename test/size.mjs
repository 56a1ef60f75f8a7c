// Checks the two size budgets against dist/, by watching what a real browser loads and caches.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from './browser/chromium.mjs';
import { DIST, startHost } from './browser/host.mjs';

const FIRST_ROLL_BUDGET = 70_000;
const CACHED_BUDGET = 480_000;

function withStaticImports(entries, host) {
  const scripts = new Set(entries);
  for (const url of scripts) {
    const code = readFileSync(join(DIST, url.slice(host.url.length)), 'utf8');
    for (const [, path] of code.matchAll(/(?:from|import)\s*["'](\.\/[\w.-]+\.js)["']/g)) {
      scripts.add(new URL(path, url).href);
    }
  }
  return [...scripts];
}

/** The page, which has a script in it, and its own and the worker's scripts. Lazybones has to answer with every other script withheld. */
async function scriptsForFirstRoll(browser, host) {
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  const [worker] = await Promise.all([page.waitForEvent('worker'), page.goto(host.url)]);
  const ofPage = await page.evaluate(() => [...document.scripts].map((script) => script.src || 'index.html'));
  // The worker's own script only imports this one.
  const rules = `assets/${readdirSync(join(DIST, 'assets')).find((name) => name.startsWith('main-'))}`;
  const scripts = withStaticImports(
    [...ofPage, worker.url(), rules].map((src) => new URL(src, host.url).href),
    host,
  );
  await page.close();

  const names = scripts.map((url) => url.slice(host.url.length)).join('|');
  host.withhold(new RegExp(`(?<!${names.replaceAll('.js', '')})\\.js$`));
  const bare = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  await bare.goto(host.url);
  try {
    await bare.getByRole('button', { name: 'Lazybones' }).tap();
    await bare
      .getByRole('status', { name: 'Result' })
      .filter({ hasText: /Found|Stays hidden|Wrong spot/ })
      .waitFor();
  } catch (cause) {
    throw new Error(`The first roll needs more script than ${names}, which this check cannot count`, { cause });
  }
  await bare.close();
  host.withhold();
  return scripts;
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
