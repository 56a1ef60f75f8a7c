import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../browser/chromium.mjs';
import { THROTTLE, timed, watchTaps } from './stopwatch.mjs';

/** What each phone's last start-up rolled. */
export const lastCards = new WeakMap();

/** A browser with its own profile on disk. A private context would keep IndexedDB in memory, and flatter it. */
export async function newPhone(scratch) {
  const context = await chromium.launchPersistentContext(mkdtempSync(join(scratch, 'profile-')), {
    ...launchOptions,
    ...phone,
  });
  context.setDefaultTimeout(600_000);
  return context;
}

export async function newTab(context, { rate = THROTTLE, ...atStart } = {}) {
  const page = await context.newPage();
  const cdp = await context.newCDPSession(page);
  await page.addInitScript(watchTaps, { ...atStart, lastCard: lastCards.get(context) });
  await cdp.send('Emulation.setCPUThrottlingRate', { rate });
  return { page, cdp };
}

/** From the start of navigation until Lazybones' answer is painted. The visit lasts until all is cached. */
export async function timeStart(context, url, atStart = { rollAtOnce: true }) {
  const { page } = await newTab(context, atStart);
  const [ms] = await timed(context.browser(), page, async () => {
    await page.goto(url, { waitUntil: 'commit' });
    lastCards.set(context, await page.evaluate(() => window.firstAnswer));
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { polling: 200 });
  await page.close();
  return ms;
}

/** A real touch on the first of these buttons that is showing, and the wait for its result. */
export async function tap({ page, cdp }, ...names) {
  const spot = await page.evaluate((wanted) => {
    const buttons = [...document.querySelectorAll('button, [role=button]')].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
    const nameOf = (it) => it.getAttribute('aria-label') ?? it.textContent;
    const button = wanted.map((name) => buttons.find((it) => nameOf(it).startsWith(name))).find(Boolean);
    const { x, y, width, height } = button.getBoundingClientRect();
    window.timing = true;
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
