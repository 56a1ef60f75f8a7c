import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DIST } from './host.mjs';
import { expect, openApp, readyOffline, test } from './phone';

const device = (page) => page.getByRole('region', { name: 'This device' });
const openCampaign = (page) => page.getByRole('link', { name: 'Campaign' }).tap();

const dropOneFile = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.startsWith('hexwatch-app')));
    await cache.delete((await cache.keys()).find((request) => request.url.endsWith('icon-512.png')));
  });

test('the first visit says Ready offline, and every screen then opens with no server', async ({ page, server }) => {
  await expect(page.getByText('Ready offline')).toBeVisible();
  await server.stop();
  await page.getByRole('button', { name: '+1 hour' }).tap();
  await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('07:00');
  for (const name of ['Map', 'Dice', 'Log']) {
    await page.getByRole('link', { name, exact: true }).tap();
    await page.reload();
    await expect(page.getByRole('link', { name, exact: true })).toHaveAttribute('aria-current', 'page');
  }

  await page.goto(`${server.url}?from=a-bookmark`);
  await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('07:00');
  await openCampaign(page);
  await expect(device(page)).toContainText('Ready offline');
});

test('every built file is served offline', async ({ page, server }) => {
  await readyOffline(page);
  await server.stop();
  const files = readdirSync(DIST, { recursive: true })
    .filter((name) => name !== 'service-worker.js' && statSync(join(DIST, name)).isFile())
    .map((name) => ({ name, size: statSync(join(DIST, name)).size }));
  const served = await page.evaluate(
    (files) => Promise.all(files.map(async ({ name }) => ({ name, size: (await (await fetch(name)).blob()).size }))),
    files,
  );
  expect(served).toEqual(files);
});

test('a cache that has lost a file is not called ready until it is mended', async ({ page, server }) => {
  await readyOffline(page);
  await openCampaign(page);
  await expect(device(page)).toContainText('Ready offline');
  await server.stop();
  await dropOneFile(page);
  await page.reload();
  await expect(device(page)).toContainText('will not work offline');
  await expect(page.getByText('Ready offline')).toHaveCount(0);

  await server.start();
  await device(page).getByRole('button', { name: 'Try again' }).tap();
  await expect(device(page)).toContainText('Ready offline');
});

test('a first download that is cut short says so, and can be tried again', async ({ context, server }) => {
  server.withhold(/icon-512/);
  const page = await openApp(context, server.url);
  await openCampaign(page);
  await expect(device(page)).toContainText('will not work offline');
  server.withhold();
  await device(page).getByRole('button', { name: 'Try again' }).tap();
  await expect(device(page)).toContainText('Ready offline');
});

test('a start whose rules did not download says so, and works once they do', async ({ context, server, problems }) => {
  server.withhold(/assets\/main-/);
  const page = await context.newPage();
  await page.goto(server.url);
  await expect(page.getByText('Part of Hexwatch keeps stopping').first()).toBeVisible();
  server.withhold();
  await page.getByRole('button', { name: 'Try again' }).tap();
  await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('06:00');
  for (const problem of problems.splice(0)) expect(problem).toContain('assets/main-');
});

test('the policy allows no inline script and no outside origin', async ({ page, server, problems }) => {
  const refused = await page.evaluate(
    async (outside) => {
      const violation = () =>
        new Promise((resolve) => addEventListener('securitypolicyviolation', resolve, { once: true }));
      const inline = violation();
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      const first = await inline;
      const fetched = violation();
      fetch(outside).catch(() => undefined);
      return [first.blockedURI, (await fetched).blockedURI];
    },
    server.url.replace('127.0.0.1', 'localhost'),
  );
  expect(refused).toEqual(['inline', server.url.replace('127.0.0.1', 'localhost')]);
  await expect.poll(() => problems.length).toBeGreaterThanOrEqual(2);
  await page.close();
  problems.length = 0;
});

test('no script imports the entry of the rules worker, which WebKit would run twice', async ({ page }) => {
  await expect.poll(() => page.workers().length).toBe(1);
  const entry = basename(page.workers()[0].url());
  const importsEntry = (name) => readFileSync(join(DIST, 'assets', name), 'utf8').includes(`./${entry}`);
  expect(readdirSync(join(DIST, 'assets')).filter(importsEntry)).toEqual([]);
});
