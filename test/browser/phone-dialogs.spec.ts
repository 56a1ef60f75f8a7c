/** Saving and printing, against stand-ins for a phone's share sheet and print dialog. */
import { expect, openApp, test } from './phone';
import { referee } from './referee';

test.describe.configure({ mode: 'parallel' });

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
const ANDROID = 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36';

/**
 * Runs in the page, as an installed app. `share` follows the Web Share standard: it needs a tap of its own, refuses
 * while an earlier share is open, and stays open until the test calls `endShare`. Android also refuses most kinds of
 * file, although `canShare` accepts them.
 */
function installWithShareSheet() {
  const { matchMedia } = window;
  window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
  let isFreshTap = false;
  addEventListener(
    'click',
    () => {
      isFreshTap = true;
      setTimeout(() => (isFreshTap = false));
    },
    true,
  );
  window.offered = [];
  navigator.canShare = ({ files }) => files.length > 0;
  navigator.share = async ({ files: [file] }) => {
    if (window.endShare) throw new DOMException('An earlier share has not yet completed.', 'InvalidStateError');
    if (!isFreshTap) throw new DOMException('Must be handling a user gesture.', 'NotAllowedError');
    isFreshTap = false;
    if (/Android/.test(navigator.userAgent) && !/\.(txt|csv|html|png)$/.test(file.name))
      throw new DOMException('Permission denied', 'NotAllowedError');
    window.offered.push({ name: file.name, size: file.size });
    const failure = await new Promise((resolve) => (window.endShare = resolve));
    window.endShare = undefined;
    if (failure) throw new DOMException('The share did not go through.', failure);
  };
}

async function exportCampaign(context, server) {
  await context.addInitScript(installWithShareSheet);
  const page = await openApp(context, server.url);
  await referee(page).goTo('Campaign');
  await referee(page).tap('Export campaign');
  return page;
}

test.describe('installed on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  test('a share that is cancelled or fails is no backup, and Save can be tried again', async ({ context, server }) => {
    const page = await exportCampaign(context, server);
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    const save = page.getByRole('button', { name: 'Save', exact: true });
    async function share(failure) {
      await save.tap();
      // A second share would be refused while this one is open.
      await expect(save).toBeDisabled();
      await page.evaluate((failure) => window.endShare(failure), failure);
    }

    for (const [failure, words] of Object.entries({ AbortError: 'cancelled', DataError: 'was not saved' })) {
      await share(failure);
      await expect(page.getByRole('dialog').getByRole('alert')).toContainText(words);
      await expect(page.getByText('Never exported')).toBeAttached();
    }
    await share(undefined);
    await expect(page.getByText('Last exported just now.')).toBeVisible();
    const offered = await page.evaluate(() => window.offered);
    expect(offered).toEqual(Array(3).fill({ name: expect.stringContaining('.hexwatch'), size: offered[0].size }));
    expect(offered[0].size).toBeGreaterThan(0);
    expect(downloads).toEqual([]);
  });
});

test.describe('installed on Android', () => {
  test.use({ userAgent: ANDROID });

  test('a backup is downloaded, because the share sheet would refuse it', async ({ context, server }) => {
    const page = await exportCampaign(context, server);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save', exact: true }).tap();
    expect((await download).suggestedFilename()).toContain('.hexwatch');
    await expect(page.getByText('Last exported just now.')).toBeVisible();
  });
});

/**
 * Runs in the page. On a phone `print` returns at once, `afterprint` may come straight away, and the page is laid out
 * for paper later, each time the printer or the paper is changed. So the test looks at the page only afterwards.
 */
function printLikeAPhone() {
  window.prints = [];
  window.print = () => {
    window.prints.push({ inATap: navigator.userActivation.isActive });
    dispatchEvent(new Event('beforeprint'));
    dispatchEvent(new Event('afterprint'));
  };
}

async function printed(page) {
  await expect.poll(() => page.evaluate(() => window.prints.splice(0))).toEqual([{ inATap: true }]);
  await page.waitForTimeout(300);
  await page.emulateMedia({ media: 'print' });
}

test('what is to be printed is still there when a phone gets round to it, and is gone from the next print', async ({
  page,
}) => {
  const { tap, goTo, clock } = referee(page);
  await page.evaluate(printLikeAPhone);
  await goTo('Map');
  await tap('Options');
  await tap('Print');
  await printed(page);
  await expect(page.locator('canvas').filter({ visible: true })).toHaveClass(['map-paper']);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(clock).toBeHidden();

  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => location.assign('#/print/blank'));
  await tap('Print');
  await printed(page);
  await expect(page.getByRole('heading', { name: 'Wandering table' })).toBeVisible();
  await expect(page.locator('.map-paper')).toBeHidden();
  await expect(page.getByRole('button')).toHaveCount(0);
});
