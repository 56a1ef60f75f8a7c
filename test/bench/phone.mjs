import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../browser/chromium.mjs';
import { THROTTLE, timed, watchTaps } from './stopwatch.mjs';

const SETTLED_MS = 2000;

/** A browser with its own profile on disk. A private context would keep IndexedDB in memory, and flatter it. */
export async function newPhone(scratch) {
  const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), {
    ...launchOptions,
    ...phone,
  });
  context.setDefaultTimeout(180_000);
  return context;
}

export async function newTab(context, { rate = THROTTLE, rollAtStart = false } = {}) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await page.addInitScript(watchTaps, { rollAtStart });
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, cdp };
}

/** A tab on `route`, once the app has loaded all that it put off at start-up. */
export async function openSettled({ context, host }, options, route = '') {
  const tab = await newTab(context, options);
  await tab.page.goto(host.url + route);
  await tab.page.getByRole('button', { name: 'Lazybones' }).first().waitFor();
  await tab.page.waitForTimeout(SETTLED_MS);
  return tab;
}

/** A phone that has the host's app cached. */
export async function installed(scratch, host) {
  const context = await newPhone(scratch);
  const [page] = context.pages();
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { polling: 100 });
  await page.goto('about:blank');
  return { context, host };
}

/** Milliseconds from the start of navigation until all of Play is painted, and until a first roll's answer is. */
export async function timeStart({ context, host }) {
  const { page } = await newTab(context, { rollAtStart: true });
  const [drawn, answered] = await timed(context.browser(), page, async () => {
    await page.goto(host.url, { waitUntil: 'commit' });
    await page.evaluate(() => window.firstAnswer);
  });
  await page.close();
  return { drawn, answered };
}

/** Milliseconds from choosing a file until it is saved, less the wait for a tap on Import. */
export async function importFile({ page }, path, button = 'Import') {
  await page.evaluate((button) => {
    const stages = {};
    const note = (stage) => {
      stages[stage] ??= performance.now();
    };
    const ready = () => [...document.querySelectorAll('dialog button:enabled')].some((it) => it.textContent === button);
    addEventListener('change', () => note('chosen'), true);
    addEventListener('click', () => note('tapped'), true);
    window.imported = new Promise((resolve) => {
      new MutationObserver(() => {
        if (ready()) note('previewed');
        if (stages.tapped && !document.querySelector('dialog')) {
          resolve(stages.previewed - stages.chosen + performance.now() - stages.tapped);
        }
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  }, button);
  await page.getByLabel('Import file').setInputFiles(path);
  await page.getByRole('dialog', { name: 'Import preview' }).getByRole('button', { name: button, exact: true }).tap();
  return page.evaluate(() => window.imported);
}

/** A real touch on the first of these buttons that is showing, and the wait for its result. */
export async function tap({ page, cdp }, ...names) {
  const spot = await page.evaluate((wanted) => {
    const buttons = [...document.querySelectorAll('button, [role=button]')].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
    const nameOf = (it) => it.getAttribute('aria-label') ?? it.textContent.trim();
    const button = wanted.map((name) => buttons.find((it) => nameOf(it).startsWith(name))).find(Boolean);
    const { x, y, width, height } = button.getBoundingClientRect();
    window.timing = true;
    // This keeps the app from taking a tap that follows closely for the second half of a double tap.
    dispatchEvent(new PointerEvent('pointercancel'));
    return { x: x + width / 2, y: y + height / 2, name: nameOf(button) };
  }, names);
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: spot.x, y: spot.y }] });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.evaluate(() => window.answered);
  return names.find((name) => spot.name.startsWith(name));
}

/** Megabytes of script heap in the page and its worker, after collecting garbage. */
export async function heapOf({ page, cdp }) {
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  const root = await page.context().browser().newBrowserCDPSession();
  const { targetInfos } = await root.send('Target.getTargets', { filter: [{ type: 'worker' }] });
  const { sessionId } = await root.send('Target.attachToTarget', { targetId: targetInfos[0].targetId, flatten: false });
  const inWorker = (id, method) =>
    new Promise((resolve) => {
      root.on('Target.receivedMessageFromTarget', ({ message }) => {
        const reply = JSON.parse(message);
        if (reply.id === id) resolve(reply.result);
      });
      root.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    });
  await inWorker(1, 'HeapProfiler.collectGarbage');
  const worker = await inWorker(2, 'Runtime.getHeapUsage');
  await root.detach();
  return (usedSize + worker.usedSize) / 1e6;
}
