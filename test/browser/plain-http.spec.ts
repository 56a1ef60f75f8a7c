import { launchOptions } from './chromium.mjs';
import { expect, openApp, test } from './phone';

// Browsers trust the loopback by name, so another name for it stands in for a computer on the home network.
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--host-resolver-rules=MAP hexwatch.test 127.0.0.1', '--no-proxy-server'],
  },
});

test('over plain HTTP the app plays and saves, and says that it will not work offline', async ({ context, server }) => {
  const page = await openApp(context, server.url.replace('127.0.0.1', 'hexwatch.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByText('will not work offline')).toBeVisible();

  await page.getByRole('button', { name: '+1 hour' }).tap();
  await page.getByRole('button', { name: 'Lazybones' }).tap();
  await expect(page.getByRole('status', { name: 'Result' })).toContainText(/Found|Stays hidden|Wrong spot/);
  await page.reload();
  await expect(page.getByRole('timer', { name: 'Clock' })).toContainText('07:00');

  await page.getByRole('link', { name: 'Campaign' }).tap();
  await expect(page.getByRole('region', { name: 'This device' })).toContainText('will not work offline');
  await expect(page.getByText('Ready offline')).toHaveCount(0);
});
