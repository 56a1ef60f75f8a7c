import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, openApp, readyOffline, test } from './phone';

// A second real build that shares no script's address with the first, as when every chunk has changed.
let nextBuild = '';
test.beforeAll(() => {
  nextBuild = mkdtempSync(join(tmpdir(), 'hexwatch-next-'));
  execSync(`npx vite build --outDir "${nextBuild}" --emptyOutDir --assetsDir next`, {
    cwd: join(import.meta.dirname, '../..'),
  });
});
test.afterAll(() => rmSync(nextBuild, { recursive: true }));

const clock = (page) => page.getByRole('timer', { name: 'Clock' });
const updateNow = (page) => page.getByRole('button', { name: 'Update now' });
const buildOf = (page) => page.evaluate(() => document.querySelector('script[type=module]').src.split('/').at(-2));
const cachedBuilds = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith('hexwatch-app')).length);

async function release(server, page) {
  server.deploy(nextBuild);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

test('an update taken in one tab leaves another in mid-search, able to open Map', async ({ page, context, server }) => {
  await readyOffline(page);
  const playing = await openApp(context, server.url);
  await playing.getByRole('link', { name: 'Dice' }).tap();
  await playing.getByLabel('Roll my own dice').check();
  await playing.getByRole('link', { name: 'Play', exact: true }).tap();
  await playing.getByRole('button', { name: /^Search/ }).tap();
  const enterDice = playing.getByRole('dialog', { name: 'Enter dice' });
  await expect(enterDice).toBeVisible();
  await playing.evaluate(() => Object.assign(window, { neverReloaded: true }));

  // This tab is still on its first visit, which is the one that a stock update prompt fails to reload.
  await release(server, page);
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await expect(updateNow(page)).toBeVisible();
  expect(await buildOf(page)).toBe('assets');
  await server.stop();
  await Promise.all([page.waitForEvent('load'), updateNow(page).tap()]);
  expect(await buildOf(page)).toBe('next');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await expect(updateNow(page)).toHaveCount(0);

  await enterDice.getByRole('button', { name: 'Roll for me' }).tap();
  await expect(clock(playing)).not.toContainText('06:00');
  await playing.getByRole('link', { name: 'Map' }).tap();
  await expect(playing.locator('main canvas').first()).toBeVisible();

  const [oldWorker] = playing.workers();
  const before = await clock(playing).textContent();
  await Promise.all([oldWorker.waitForEvent('close'), oldWorker.evaluate(() => void setTimeout(() => self.close()))]);
  await playing.getByRole('button', { name: '+1 hour' }).tap();
  await expect(clock(playing)).not.toHaveText(before);
  expect(playing.workers().map((worker) => worker.url())).toEqual([oldWorker.url()]);
  expect(await playing.evaluate(() => window.neverReloaded)).toBe(true);
  expect(await cachedBuilds(page)).toBe(2);

  await playing.getByRole('link', { name: 'Campaign' }).tap();
  await expect(updateNow(playing)).toBeVisible();
  await playing.close();
  await page.reload();
  await expect.poll(() => cachedBuilds(page)).toBe(1);
  await expect(clock(page)).not.toContainText('06:00');
});

test('an update that is not asked for waits for the next cold start', async ({ page, context, server }) => {
  await readyOffline(page);
  await page.getByRole('button', { name: '+1 hour' }).tap();
  await release(server, page);
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await expect(updateNow(page)).toBeVisible();
  await server.stop();
  await page.reload();
  await expect(updateNow(page)).toBeVisible();
  expect(await buildOf(page)).toBe('assets');

  const waiting = context.serviceWorkers().at(-1);
  await page.close();
  await expect.poll(() => waiting.evaluate(() => self.serviceWorker.state)).toBe('activated');
  const reopened = await openApp(context, server.url);
  expect(await buildOf(reopened)).toBe('next');
  await expect(clock(reopened)).toContainText('07:00');
});

test('an update that is cut short is not offered, and the old version still works', async ({ page, server }) => {
  await readyOffline(page);
  server.withhold(/\.css$/);
  await release(server, page);
  await expect.poll(() => page.evaluate(async () => !(await navigator.serviceWorker.ready).installing)).toBe(true);
  await server.stop();
  await page.reload();
  await page.getByRole('link', { name: 'Campaign' }).tap();
  await expect(page.getByText('Ready offline')).toBeVisible();
  await expect(updateNow(page)).toHaveCount(0);
  expect(await buildOf(page)).toBe('assets');
});

test('an update cannot be taken while there is unsaved work', async ({ page, server }) => {
  await readyOffline(page);
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    };
  });
  await page.getByRole('button', { name: '+1 hour' }).tap();
  await expect(clock(page)).toContainText('07:00');
  await release(server, page);
  await page.getByRole('link', { name: 'Campaign', exact: true }).tap();
  await expect(updateNow(page)).toBeDisabled();
});
