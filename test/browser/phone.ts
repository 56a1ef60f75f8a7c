/**
 * Browser tests drive the real build on a phone (390×844, touch). Run one with `npm run test:browser -- play.spec`.
 *
 *   import { expect, readyOffline, test } from './phone';
 *
 *   test('rolls with no network', async ({ page, server }) => {   // `page` is already on Play
 *     await readyOffline(page);
 *     await server.stop();                                        // and `server.start()`, at the same `server.url`
 *     await page.reload();
 *     await page.getByRole('button', { name: 'Lazybones' }).tap();
 *   });
 *
 * An uncaught error or a breach of the content security policy, in any tab, fails the test; one that expects an error
 * takes it out of `problems`. To act before the app loads, ask for `context` in place of `page` and call
 * `openApp(context, server.url)`, which also opens a second tab. `test.use({ viewport, colorScheme })` works as usual.
 */
import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { startHost } from './host.mjs';

export { expect };

let tapsAreDeliberate = false;

/**
 * A test taps faster than any hand, so the app would take two of its taps in one place for a double tap. Before each
 * tap by a locator, this sends the event that tells the app that the last touch is over and done with.
 * `page.touchscreen` and `page.mouse` are left as they are, and can still tap twice.
 */
function makeTapsDeliberate(page: Page) {
  if (tapsAreDeliberate) return;
  tapsAreDeliberate = true;
  const locators = Object.getPrototypeOf(page.locator('body'));
  for (const name of ['tap', 'click', 'check', 'uncheck']) {
    const action = locators[name];
    locators[name] = async function (...options) {
      // This fails only while the page is reloading, and a new page remembers no touch.
      await this.page()
        .evaluate(() => dispatchEvent(new PointerEvent('pointercancel')))
        .catch(() => {});
      return action.apply(this, options);
    };
  }
}

export async function openApp(context: BrowserContext, url: string) {
  const page = await context.newPage();
  makeTapsDeliberate(page);
  await page.goto(url);
  await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('Day');
  return page;
}

/** Waits until the service worker has cached everything and controls the page. */
export async function readyOffline(page: Page) {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

export const test = base.extend<{ server: Awaited<ReturnType<typeof startHost>>; problems: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startHost();
    await use(server);
    await server.stop();
  },
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('page', makeTapsDeliberate);
      context.on('weberror', (event) => problems.push(event.error().stack || event.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error' && /Content.Security.Policy/.test(message.text())) problems.push(message.text());
      });
      await use(problems);
      expect(problems, 'page errors and policy violations').toEqual([]);
    },
    { auto: true },
  ],
  page: async ({ context, server }, use) => {
    await use(await openApp(context, server.url));
  },
});
