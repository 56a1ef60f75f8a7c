// The long jobs on the large campaign, each beside the storage floor. They are timed with nothing throttled, as the
// work is the worker's. The taps made during them are timed like any other tap.
import { readFileSync } from 'node:fs';
import { importFile, openSettled } from './phone.mjs';
import { report } from './report.mjs';
import { median, timed } from './stopwatch.mjs';

/** Only the oldest entry of the large campaign's log says this. */
export const OLDEST_WORD = 'Xylophone';

const RUNS = 3;
const MOST_TAPS = 9;

async function medianOf(time) {
  const times = [];
  while (times.length < RUNS) times.push(await time());
  return median(times);
}

async function elapsed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Playwright's own waits look only twice a second after the first, which would add to the time. */
export function untilShown(page, selector, words) {
  const isShown = ([selector, words]) =>
    [...document.querySelectorAll(selector)].some((it) => it.textContent.includes(words));
  return page.waitForFunction(isShown, [selector, words], { polling: 25 });
}

export function reportJob(measure, ms, floor, most) {
  const figure = `${(ms / 1000).toFixed(2)} s, storage floor ${(floor / 1000).toFixed(2)} s: ${(ms / floor).toFixed(2)}×`;
  report(measure, figure, `${most}× storage floor`, ms <= most * floor);
}

/** A page of the app's origin that runs none of the app. `window.lines()` parses the backup afresh at each call. */
async function pageWithBackup({ context, host }, path) {
  const page = await context.newPage();
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '<input type="file">' }));
  await page.goto(`${host.url}blank`);
  await page.locator('input').setInputFiles(path);
  await page.evaluate(() => {
    const [file] = document.querySelector('input').files;
    window.lines = async () => {
      const text = await new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).text();
      return text
        .trim()
        .split('\n')
        .slice(1, -1)
        .map((line) => JSON.parse(line));
    };
    window.store = async (database, entries) => {
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore('campaigns');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('campaigns', 'readwrite', { durability: 'strict' });
      for (const { key, value } of entries) transaction.objectStore('campaigns').put(value, key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    };
  });
  return page;
}

/** The least that a restore can do: unpack and parse the lines, and write them a hundred to a value. */
export async function timeStorageFloor(phone, backup) {
  const page = await pageWithBackup(phone, backup);
  return medianOf(() =>
    page.evaluate(async () => {
      const start = performance.now();
      const lines = await window.lines();
      const hundred = (_, key) => ({ key, value: lines.slice(key * 100, key * 100 + 100) });
      await window.store(`floor ${start}`, Array.from({ length: Math.ceil(lines.length / 100) }, hundred));
      return performance.now() - start;
    }),
  );
}

/** Presses +1 hour for as long as the job's progress shows. A tap counts only if it began during the job. */
async function measureTapsDuring(job, { context }, { page }, begin) {
  const bar = page.locator('progress[value]').or(page.getByText('Looking further back')).first();
  const times = await timed(
    context.browser(),
    page,
    async () => {
      await begin();
      await bar.waitFor();
      for (let taps = 0; taps < MOST_TAPS && (await bar.isVisible()); taps++) {
        await page.evaluate(() => window.press('+1 hour'));
        await page.waitForTimeout(50);
      }
    },
    'received',
  );
  const figure = `${median(times).toFixed(0)} ms; the slowest of ${times.length}, ${Math.max(...times).toFixed(0)} ms`;
  report(`Tap during ${job}, large`, figure, '200 ms', median(times) <= 200);
  await page.close();
}

export async function measureRestore(onNewPhone, backup, floor) {
  const restore = async (phone) => importFile(await openSettled(phone, { rate: 1 }, '#/campaign'), backup);
  reportJob('Restore a backup, large', await medianOf(() => onNewPhone(restore)), floor, 4);
}

/** The format-1 fixture with the large map and log, stored as format 1 did. */
export async function measureMigration(onNewPhone, backup, floor) {
  const fixture = JSON.parse(readFileSync(new URL('../fixtures/format-1.json', import.meta.url)));
  async function migrate(phone) {
    const page = await pageWithBackup(phone, backup);
    await page.evaluate(async (fixture) => {
      const lines = await window.lines();
      const {
        key: [id],
        value: head,
      } = fixture.find(({ key }) => key[1] === 'head');
      head.logLength = lines.filter(({ key }) => key[0] === 'log').length;
      const entries = fixture.filter(({ key }) => !['log', 'hex-log', 'amendment', 'hexes', 'file'].includes(key[1]));
      for (const { key, value } of lines.filter(({ key }) => key[0] === 'log' || key[0] === 'hexes')) {
        entries.push({ key: [id, ...key], value });
        const hexes = new Set(key[0] === 'log' ? value.events.map(({ hex }) => hex) : []);
        for (const hex of hexes) entries.push({ key: [id, 'hex-log', hex, key[1]], value: key[1] });
      }
      await window.store('hexwatch', entries);
    }, fixture);
    await page.close();
    const app = await phone.context.newPage();
    return elapsed(async () => {
      await app.goto(phone.host.url, { waitUntil: 'commit' });
      await untilShown(app, '[role=timer]', 'Day');
    });
  }
  reportJob('Migrate, large', await medianOf(() => onNewPhone(migrate)), floor, 4);
}

export async function measureSearch(large, floor) {
  const search = ({ page }) => page.getByRole('searchbox', { name: 'Find in the log' }).fill(OLDEST_WORD);
  const ms = await medianOf(async () => {
    const tab = await openSettled(large, { rate: 1 }, '#/log');
    return elapsed(() => search(tab).then(() => untilShown(tab.page, 'main', OLDEST_WORD))).finally(() =>
      tab.page.close(),
    );
  });
  reportJob('Search to the oldest entry, large', ms, floor, 2);
  const tab = await openSettled(large, {}, '#/log');
  await measureTapsDuring('a search', large, tab, () => search(tab));
}

export async function measureExport(large) {
  const tab = await openSettled(large, {}, '#/campaign');
  await measureTapsDuring('an export', large, tab, () =>
    tab.page.getByRole('button', { name: 'Export campaign' }).tap(),
  );
}

export async function measureCopy(large, floor) {
  const copyButton = ({ page }) => page.getByRole('button', { name: 'Open a copy' }).first();

  /** A restore point is taken once the app has been left alone for a few seconds. */
  async function openList(options) {
    const tab = await openSettled(large, options, '#/saves');
    while (!(await copyButton(tab).isVisible())) {
      await tab.page.waitForTimeout(8000);
      await tab.page.reload();
      await tab.page.waitForTimeout(1500);
    }
    return tab;
  }

  const ms = await medianOf(async () => {
    const tab = await openList({ rate: 1 });
    const { page } = tab;
    const ms = await elapsed(() =>
      copyButton(tab)
        .tap()
        .then(() => untilShown(page, 'button', 'Explore')),
    );
    await page.goto(`${large.host.url}#/saves`);
    await page
      .locator('.saves-row', { hasText: 'copied from a backup' })
      .getByRole('button', { name: 'Open Large' })
      .click();
    await untilShown(page, 'button', 'Explore');
    await page.close();
    return ms;
  });
  reportJob('Open a restore point, large', ms, floor, 4);
  const tab = await openList();
  await measureTapsDuring('a copy', large, tab, () => copyButton(tab).tap());
}
