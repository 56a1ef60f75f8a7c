import { readFile } from 'node:fs/promises';
import { expect, openApp, test } from './phone';
import { referee } from './referee';
import { chooseFile, exportWith, importBackup, passHour } from './storage';

/** One tap, with no Save. */
async function send(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), referee(page).tap('Send to another device')]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: await readFile(await download.path()),
  };
}

async function merge(page, file, summary) {
  await chooseFile(page, file);
  const preview = page.getByRole('dialog', { name: 'Import preview' });
  await expect(preview).toContainText(summary);
  await expect(preview.getByRole('button', { name: 'Open as a copy' })).toBeVisible();
  await expect(preview.getByRole('radio')).toHaveCount(0);
  await preview.getByRole('button', { name: 'Merge' }).tap();
  await expect(preview).toBeHidden();
}

test('a campaign is prepared on a laptop, played on a phone, and merged both ways', async ({
  page: phone,
  browser,
  server,
}) => {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, isMobile: false });
  const laptop = await openApp(context, server.url);
  const notesOn = async (page) => {
    await page.goto(`${server.url}#/hex/5050`);
    return page.getByRole('textbox', { name: 'Notes', exact: true });
  };
  await referee(laptop).goTo('Campaign');
  await importBackup(phone, await exportWith(laptop, 'Export campaign'));

  await (await notesOn(laptop)).fill('The well is dry.');
  await referee(laptop).goTo('Campaign');
  const prepared = await send(laptop);

  await passHour(phone, '07:00');
  await referee(phone).goTo('Log');
  await referee(phone).tap('End the evening');
  await expect(phone.getByRole('heading', { name: 'Recap' })).toBeVisible();
  const played = await send(phone);

  await merge(phone, prepared, '1 hex changed there; 1 evening played here');
  await referee(phone).tap('Undo');
  await expect(await notesOn(phone)).toHaveValue('');
  await merge(phone, prepared, '1 hex changed there');
  await expect(await notesOn(phone)).toHaveValue('The well is dry.');
  await merge(phone, prepared, 'Nothing new');

  await merge(laptop, played, /1 evening played there.*Day 1, at 5050 · last played/);
  await expect(referee(laptop).clock).toContainText('07:00');
  await expect(await notesOn(laptop)).toHaveValue('The well is dry.');
  await context.close();
});

test.describe('in Safari on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148' });

  test('Send opens the share sheet, and offers Save if the phone wants a fresh tap', async ({ context, server }) => {
    await context.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (window.shared.push(files[0].name) === 1) throw new DOMException('', 'NotAllowedError');
      };
    });
    const page = await openApp(context, server.url);
    const { tap, goTo } = referee(page);
    await goTo('Campaign');
    await tap('Send to another device');
    await page.waitForFunction(() => window.shared.length === 1);
    await expect(page.getByText('was not saved')).toBeHidden();
    await tap('Save');
    await expect(page.getByText('Last exported just now.')).toBeVisible();
    await tap('Send to another device');
    await page.waitForFunction(() => window.shared.length === 3);
  });
});
