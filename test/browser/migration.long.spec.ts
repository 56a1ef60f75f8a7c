import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DIST } from './host.mjs';
import { expect, openApp, test } from './phone';
import { referee } from './referee';
import { database, exportWith, importBackup, killSwitch, launchProfile, passHour, within, workerOf } from './storage';

/** The release that saved format 1. It is built with today's packages, which have `papaparse` only for its sake. */
const OLD_RELEASE = '9d19a8a';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

let folder: string;

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'hexwatch-old-'));
  execFileSync('git', ['archive', '-o', join(folder, 'old.tar'), OLD_RELEASE], { cwd: ROOT });
  execFileSync('tar', ['xf', 'old.tar'], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'], { cwd: folder });
});

test.afterAll(() => rmSync(folder, { recursive: true }));

/** With no service worker, a reload takes whichever release the host has. */
const NO_CACHE = { serviceWorkers: 'block' } as const;

const headIn = (entries) => within(entries, 'head').find(({ value }) => value.steps.length > 0).value;

async function openList(page) {
  await referee(page).goTo('Campaign');
  await page.getByRole('link', { name: 'Switch, start or go back' }).tap();
}

/** Leaves the sample at 09:00, with a restore point at 07:00, a note on a hex and one step to redo. */
async function playOldRelease(context, server) {
  server.deploy(join(folder, 'dist'));
  const page = await openApp(context, server.url);
  const { tap, goTo, button, clock, result } = referee(page);
  await goTo('Campaign');
  await tap('Open sample campaign');
  await expect(button('Explore')).toBeVisible();
  await passHour(page, '07:00');
  await expect.poll(async () => (await database(page)).some(({ value }) => value.slices)).toBe(true);
  await page.goto(`${server.url}#/hex/0800`);
  await page.getByRole('textbox', { name: 'Notes', exact: true }).fill('The key is under the oak');
  await goTo('Play');
  await tap('Lazybones');
  await expect(result).toContainText(/Found|Stays hidden|Wrong spot/);
  for (const time of ['08:00', '09:00', '10:00']) await passHour(page, time);
  await tap('Undo');
  await expect(clock).toContainText('09:00');
  server.deploy(DIST);
  return page;
}

/** Runs before the worker's script. The first write's transaction stays open once it has put `puts` values. */
function stallWrite(puts) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...details) {
    if (puts-- === 0) {
      console.info('stalled');
      for (;;);
    }
    return put.apply(this, details);
  };
}

test('a campaign of the old release opens whole, though the browser is killed in mid-migration', async ({ server }) => {
  const profile = test.info().outputPath('profile');
  const inBrowser = async (use) => {
    const context = await launchProfile(profile, NO_CACHE);
    return use(context).finally(() => context.close());
  };
  const before = await inBrowser(async (context) => database(await playOldRelease(context, server)));
  expect(headIn(before).format).toBe(1);

  for (const puts of [1, 30]) {
    await inBrowser(async (context) => {
      const [page] = context.pages();
      await page.goto(`${server.url}icon.svg`);
      expect(await database(page)).toEqual(before);
      await context.route('**/assets/game-*.js', async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `(${stallWrite})(${puts});${await response.text()}` });
      });
      const kill = await killSwitch(context);
      await Promise.all([
        page.waitForEvent('console', (message) => message.text() === 'stalled'),
        page.goto(server.url),
      ]);
      await expect(page.getByText('Updating your campaign')).toBeVisible();
      await kill();
    });
  }

  await inBrowser(async (context) => {
    const page = await openApp(context, server.url);
    const { tap, clock, goTo } = referee(page);
    await expect(clock).toContainText('09:00');
    expect(headIn(await database(page))).toEqual({ ...headIn(before), format: 2 });
    await goTo('Log');
    await expect(page.getByText(/Search 1 of this hex/)).toBeVisible();
    await tap('Redo');
    await expect(clock).toContainText('10:00');
    await page.goto(`${server.url}#/hex/0800`);
    const notes = page.getByRole('textbox', { name: 'Notes', exact: true });
    await expect(notes).toHaveValue('The key is under the oak');
    for (const _ of headIn(before).steps) await tap('Undo');
    await expect(clock).toContainText('06:00');
    await expect(notes).not.toHaveValue('The key is under the oak');
    await expect(page.getByText(/Damaged|Not saved/)).toHaveCount(0);

    await openList(page);
    const backup = await exportWith(page, 'Export the backup from before the update');
    await page.getByRole('button', { name: 'Open a copy' }).last().tap();
    await expect(clock).toContainText('07:00');
    await importBackup(page, backup);
    await expect(clock).toContainText('09:00');
    await expect(page.getByText(/Damaged|Not saved/)).toHaveCount(0);
  });
});

test.describe('with a tab of the old release still open', () => {
  test.use(NO_CACHE);

  test('that tab can no longer write', async ({ context, server }) => {
    const old = await playOldRelease(context, server);
    const page = await openApp(context, server.url);
    const migrated = headIn(await database(page));
    await referee(old).tap('+1 hour');
    await expect(old.getByText('saved by a newer Hexwatch')).toBeVisible();
    expect(headIn(await database(page))).toEqual(migrated);
    await passHour(page, '10:00');
  });

  test('work that it could not save is exported from it, and restored whole', async ({ context, server }) => {
    const old = await playOldRelease(context, server);
    await workerOf(old).evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'UnknownError');
      };
    });
    await referee(old).tap('+1 watch');
    await expect(referee(old).clock).toContainText('13:00');
    const page = await openApp(context, server.url);
    await expect(referee(page).clock).toContainText('09:00');
    // The old tab may need more of its own scripts.
    server.deploy(join(folder, 'dist'));
    const file = await exportWith(old, 'Export now');
    server.deploy(DIST);
    await importBackup(page, file);
    await expect(referee(page).clock).toContainText('13:00');
    await referee(page).goTo('Log');
    await expect(page.getByText(/Search 1 of this hex/)).toBeVisible();
    await expect(page.getByText(/Damaged|Not saved/)).toHaveCount(0);
  });
});
