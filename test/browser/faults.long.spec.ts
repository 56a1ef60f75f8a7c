import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, openApp, test } from './phone';
import { referee } from './referee';
import {
  chooseFile,
  database,
  expectAfterReload,
  exportWith,
  importBackup,
  launchProfile,
  notSaved,
  passHour,
  within,
  workerOf,
} from './storage';

/** Text that takes about so many bytes however a browser stores it: two to a character, and none to compress. */
function noise(bytes) {
  const codes = fc.sample(fc.noBias(fc.integer({ min: 0x4e00, max: 0x9fff })), { seed: bytes, numRuns: bytes / 2 });
  return codes.map((code) => String.fromCharCode(code)).join('');
}

test('two tabs follow each other', async ({ page, context, server }) => {
  const other = await openApp(context, server.url);
  await passHour(page, '07:00');
  await expect(referee(other).clock).toContainText('07:00');
  await passHour(other, '08:00');
  await expect(referee(page).clock).toContainText('08:00');
  await referee(page).tap('Undo');
  await expect(referee(other).clock).toContainText('07:00');
});

test('a tab that is behind refuses, says so, catches up and keeps what was typed', async ({ context, server }) => {
  // As a frozen tab does, these miss each other's messages.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const [page, stale] = [await openApp(context, server.url), await openApp(context, server.url)];
  await referee(stale).goTo('Campaign');
  await expect(stale.getByText('Never exported')).toBeVisible();
  // A tab that is still loading catches up by itself.
  await passHour(stale, '07:00');
  await expectAfterReload(page, '07:00');
  await passHour(page, '08:00');
  await referee(stale).tap('+1 watch');
  await expect(stale.getByText('Another tab changed this campaign')).toBeVisible();
  await expect(referee(stale).clock).toContainText('08:00');

  await passHour(page, '09:00');
  const name = stale.getByRole('textbox', { name: 'Campaign name' });
  await name.fill('Typed while behind');
  await expect(referee(stale).clock).toContainText('09:00');
  await expect(name).toHaveValue('Typed while behind');
  await name.blur();
  await expect
    .poll(async () => within(await database(page), 'record', 'campaign')[0].value.name)
    .toBe('Typed while behind');
  await expectAfterReload(page, '09:00');
});

test('when another tab saves past unsaved work, both are kept', async ({ page, context, server }) => {
  await passHour(page, '07:00');
  await workerOf(page).evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  await referee(page).tap('+1 watch');
  await expect(notSaved(page)).toBeVisible();
  const other = await openApp(context, server.url);
  await passHour(other, '08:00');
  await workerOf(page).evaluate(() => {
    IDBObjectStore.prototype.put = self.put;
  });

  await expect(notSaved(page)).toContainText('Another tab');
  await referee(page).tap('Mend');
  await referee(page).tap('Keep both');
  await expect(notSaved(page)).toBeHidden();
  const clocks = within(await database(page), 'record', 'party').map(({ value }) => value.clock / 60);
  expect(clocks.sort((a, b) => a - b)).toEqual([8, 11]);
});

test('a full disk says Not saved, gives up restore points, exports everything and mends itself', async ({ server }) => {
  const context = await launchProfile(test.info().outputPath('profile'), { serviceWorkers: 'block' });
  try {
    const [page] = context.pages();
    const session = await context.newCDPSession(page);
    const { origin } = new URL(server.url);
    // Chromium remembers for a while how much room it last had, so the disk is small from the start.
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_600_000 });
    await page.goto(server.url);
    await referee(page).goTo('Campaign');
    await page.getByRole('textbox', { name: 'Campaign name' }).fill(noise(600_000));
    const points = async () => (await database(page)).filter(({ key }) => key[1] === 'points' && key[3] === 'summary');
    await expect.poll(points).toMatchObject([{ value: { revision: 2 } }]);

    await passHour(page, '07:00');

    // There is room for two of these but not for three, and the restore point holds one.
    await page.goto(`${server.url}#/hex/5050`);
    const notes = page.getByRole('textbox', { name: 'Notes', exact: true });
    await notes.fill(noise(610_000));
    await expect.poll(async () => within(await database(page), 'hexes')[0].value['5050'].notes.length).toBe(305_000);
    expect(await points()).toEqual([]);
    await expect(notSaved(page)).toBeHidden();

    const tooMuch = noise(1_200_000);
    await notes.fill(tooMuch);
    await expect(notSaved(page)).toContainText('out of space');
    await passHour(page, '08:00');
    const buffer = gunzipSync((await exportWith(page, 'Export now')).buffer);
    expect(buffer.includes(tooMuch)).toBe(true);
    expect(buffer.includes('"clock":480')).toBe(true);
    await expect(notSaved(page)).toBeVisible();

    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await expect(notSaved(page)).toBeHidden();
    await expectAfterReload(page, '08:00');
  } finally {
    await context.close();
  }
});

test('with site data blocked in the browser’s settings, play, export and import go on', async ({ server }) => {
  const profile = test.info().outputPath('profile');
  await mkdir(join(profile, 'Default'), { recursive: true });
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  await writeFile(join(profile, 'Default', 'Preferences'), JSON.stringify(blocked));
  const context = await launchProfile(profile);
  try {
    const page = await openApp(context, server.url);
    await expect(notSaved(page)).toContainText('Storage is blocked');
    await passHour(page, '07:00');
    const file = await exportWith(page, 'Export now');

    await referee(page).goTo('Campaign');
    await referee(page).tap('Open sample campaign');
    await referee(page).tap('Leave it behind');
    await expect(referee(page).clock).toContainText('06:00');
    await importBackup(page, file);
    await passHour(page, '08:00');
  } finally {
    await context.close();
  }
});

test('a closed database connection is opened again, unnoticed', async ({ page }) => {
  await workerOf(page).evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...details) {
      self.connection = this;
      return transaction.apply(this, details);
    };
  });
  await passHour(page, '07:00');
  await workerOf(page).evaluate(() => self.connection.close());
  await passHour(page, '08:00');
  await expect(notSaved(page)).toBeHidden();
  await expectAfterReload(page, '08:00');
});

test('a damaged record is named, locks nothing, and goes into the export', async ({ page }) => {
  await passHour(page, '07:00');
  const [{ key }] = within(await database(page), 'record', 'rules');
  await database(page, [{ key, value: 'scrambled rules' }]);
  await expectAfterReload(page, '07:00');
  await expect(page.getByRole('alert').filter({ hasText: 'Damaged' })).toContainText('rules');
  await passHour(page, '08:00');
  await referee(page).tap('Mend');
  await referee(page).tap('Carry on as it is');
  await expect(page.getByText('Damaged')).toHaveCount(0);
  await referee(page).goTo('Campaign');
  expect(gunzipSync((await exportWith(page, 'Export campaign')).buffer).includes('scrambled rules')).toBe(true);
});

test('a record whose file the browser has lost is damage like any other', async ({ server }) => {
  const profile = test.info().outputPath('profile');
  const first = await launchProfile(profile);
  const page = await openApp(first, server.url);
  await passHour(page, '07:00');
  const [{ key, value }] = within(await database(page), 'record', 'rules');
  await database(page, [{ key, value: { ...value, large: noise(200_000) } }]);
  await first.close();
  const folder = join(profile, 'Default', 'IndexedDB');
  const files = (await readdir(folder)).find((name) => name.endsWith('.blob'));
  test.skip(!files, 'This Chromium keeps large values inside its database');
  await rm(join(folder, files), { recursive: true });

  const context = await launchProfile(profile);
  try {
    const again = await openApp(context, server.url);
    await expect(again.getByRole('alert').filter({ hasText: 'Damaged' })).toContainText('rules');
    await passHour(again, '08:00');
    await referee(again).goTo('Campaign');
    expect(gunzipSync((await exportWith(again, 'Export campaign')).buffer).includes('"clock":480')).toBe(true);
  } finally {
    await context.close();
  }
});

test('a campaign in a newer format is left untouched, with ways out', async ({ page }) => {
  const [{ key, value }] = within(await database(page), 'head');
  const before = await database(page, [{ key, value: { ...value, format: value.format + 1 } }]);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer Hexwatch');
  await expect(referee(page).clock).toBeHidden();
  expect(await database(page)).toEqual(before);

  const file = await exportWith(page, 'Export My campaign');
  await referee(page).tap('New campaign');
  await passHour(page, '07:00');
  await chooseFile(page, file);
  await expect(page.getByText('made by a newer Hexwatch')).toBeVisible();
  const own = (entries) => entries.filter((entry) => entry.key[0] === key[0]);
  expect(own(await database(page))).toEqual(own(before));
});

test('a failed read shows as one, and the campaign is there when it passes', async ({ context, server }) => {
  let failing = false;
  const fault =
    'if (!self.document) IDBObjectStore.prototype.getAll = () => { throw new DOMException("", "UnknownError") };';
  await context.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (failing ? fault : '') + (await response.text()) });
  });
  await context.route('**/service-worker.js', (route) => route.abort());
  const page = await openApp(context, server.url);
  await passHour(page, '07:00');
  failing = true;
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Your campaign did not open' })).toBeVisible();
  failing = false;
  await referee(page).tap('Try again');
  await expect(referee(page).clock).toContainText('07:00');
});

test('a backup that was cut off is refused, and adds no campaign', async ({ page }) => {
  await referee(page).goTo('Campaign');
  const file = await exportWith(page, 'Export campaign');
  await chooseFile(page, { ...file, buffer: file.buffer.subarray(0, file.buffer.length / 2) });
  await expect(page.getByText('cut short')).toBeVisible();
  expect(within(await database(page), 'head')).toHaveLength(1);
});
