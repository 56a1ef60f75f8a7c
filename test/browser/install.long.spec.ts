import { chromium, devices } from '@playwright/test';
import { launchOptions, phone } from './chromium.mjs';
import { expect, openApp, readyOffline, test } from './phone';

const device = (page) => page.getByRole('region', { name: 'This device' });
const offer = (page) => page.getByRole('complementary', { name: 'Offer to install' });
const open = (page, name) => page.getByRole('link', { name, exact: true }).tap();

test('Chromium finds the app installable, with icons of the sizes claimed', async ({ server }) => {
  // An ordinary test context is a private window, where nothing can be installed.
  const context = await chromium.launchPersistentContext('', { ...launchOptions, ...phone });
  try {
    const page = await openApp(context, server.url);
    await readyOffline(page);
    const devtools = await context.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    const { errors, data, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: server.url, scope: server.url, id: server.url });

    const { icons } = JSON.parse(data);
    expect(icons.map((icon) => icon.purpose)).toContain('maskable');
    const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
    for (const { src, sizes } of [...icons, { src: apple, sizes: '512x512' }]) {
      const size = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(size, src).toBe(sizes);
    }
  } finally {
    await context.close();
  }
});

test('an early offer from the browser is kept, and can be put off for good', async ({ context, server }) => {
  await context.addInitScript(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    addEventListener('DOMContentLoaded', () =>
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt })),
    );
  });
  const page = await openApp(context, server.url);
  await readyOffline(page);
  await expect(offer(page)).toHaveCount(0);
  await open(page, 'Dice');
  await offer(page).getByRole('button', { name: 'Not now' }).tap();
  await page.reload();
  await open(page, 'Campaign');
  await expect(device(page)).toContainText('Ready offline');
  await device(page).getByRole('button', { name: 'Install' }).tap();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await open(page, 'Log');
  await expect(device(page)).toHaveCount(0);
  await expect(offer(page)).toHaveCount(0);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('installing leads through export and import once there is a campaign', async ({ page }) => {
    const steps = page.getByRole('dialog', { name: 'Install Hexwatch' }).getByRole('listitem');
    await expect(page.getByText('Install Hexwatch from Campaign')).toBeVisible();
    await open(page, 'Campaign');
    await offer(page).getByRole('button', { name: 'Install' }).tap();
    await expect(steps).toHaveText([/Add to Home Screen/, /online/]);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap();

    await page.getByRole('button', { name: '+1 hour' }).tap();
    await device(page).getByRole('button', { name: 'Install' }).tap();
    await expect(steps).toHaveText([/Export campaign/, /Add to Home Screen/, /online/, /Import file/]);
  });
});

for (const [answer, words] of [
  [true, 'Storage is persistent'],
  [false, 'Storage is not persistent'],
]) {
  test(`Campaign says "${words}" when that is the browser's answer`, async ({ context, server }) => {
    await context.addInitScript((answer) => {
      if (isSecureContext) navigator.storage.persist = async () => answer;
    }, answer);
    const page = await openApp(context, `${server.url}#/campaign`);
    await expect(device(page)).toContainText(words);
  });
}

test('the screen is kept awake, and again after the app has been hidden', async ({ context, server }) => {
  await context.addInitScript(() => {
    if (!isSecureContext) return;
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push(new EventTarget()) - 1];
  });
  const page = await openApp(context, server.url);
  const locks = () => page.evaluate(() => window.locks.length);
  await expect.poll(locks).toBe(1);
  await page.getByRole('button', { name: '+1 hour' }).tap();
  expect(await locks()).toBe(1);
  await page.evaluate(() => {
    window.locks[0].dispatchEvent(new Event('release'));
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(locks).toBe(2);
});
