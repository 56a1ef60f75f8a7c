// Measures every budget of time and memory beside its floor. `npm run bench -- start taps` runs only the parts named.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { runnerImport } from 'vite';
import { DIST, startHost } from '../browser/host.mjs';
import { buildFloor } from './floor.mjs';
import {
  measureCopy,
  measureExport,
  measureMigration,
  measureRestore,
  measureSearch,
  OLDEST_WORD,
  timeStorageFloor,
} from './jobs.mjs';
import { measureLaptop } from './laptop.mjs';
import { measureMap } from './map.mjs';
import { measureMerge } from './merge.mjs';
import { importFile, installed, newPhone, openSettled } from './phone.mjs';
import { measureMemory, measureStarts, measureTaps } from './play.mjs';
import { report } from './report.mjs';
import { median } from './stopwatch.mjs';

/** As GitHub Pages sends it. The tests' `no-store` would also forbid the browser to keep compiled code. */
const CACHING = 'max-age=600';

const scratch = mkdtempSync(join(tmpdir(), 'hexwatch-bench-'));
const { largeBackup, largeHexKey, largeProseKey, largeWorkbook, undoHistorySizes } = (
  await runnerImport(fileURLToPath(new URL('./large-campaign.ts', import.meta.url)))
).module;
await buildFloor(join(scratch, 'floor'));
const [floorHost, host] = [await startHost(join(scratch, 'floor'), CACHING), await startHost(DIST, CACHING)];
const phones = [];

function scratchFile(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** What the parts share is made when the first of them needs it. */
function once(make) {
  let made;
  return () => (made ??= make());
}

async function phoneWith(host) {
  phones.push(await installed(scratch, host));
  return phones.at(-1);
}

/** Runs `use` on a phone that has never had the app. */
async function onNewPhone(use) {
  const context = await newPhone(scratch);
  return use({ context, host }).finally(() => context.close());
}

const backup = once(() => scratchFile('large.hexwatch', gzipSync(largeBackup(OLDEST_WORD))));
const floor = once(() => phoneWith(floorHost));
const storageFloor = once(() => onNewPhone((phone) => timeStorageFloor(phone, backup())));

const small = once(async () => {
  const phone = await phoneWith(host);
  const { page } = await openSettled(phone, { rate: 1 });
  const press = (name) => page.getByRole('button', { name }).first().tap();
  // The round of play goes to and fro between two hexes, whose terrains have to be known.
  await press('Travel south to');
  await page.waitForTimeout(400);
  await press(/^Woods$/);
  await page.getByRole('link', { name: /^5051/ }).waitFor();
  await page.waitForTimeout(400);
  await press(/^More$/);
  await page.getByLabel('Move to a hex').fill('5050');
  await page.waitForTimeout(400);
  await press('Place party');
  await page.getByRole('link', { name: /^5050/ }).waitFor();
  await page.close();
  return phone;
});

const large = once(async () => {
  const phone = await phoneWith(host);
  const tab = await openSettled(phone, { rate: 1 }, '#/campaign');
  await importFile(tab, backup());
  await tab.page.getByRole('link', { name: /^5050/ }).waitFor();
  await tab.page.close();
  return phone;
});

const allThree = async () => [await floor(), await small(), await large()];

const PARTS = {
  start: async () => measureStarts(await allThree()),
  taps: async () => measureTaps(await allThree()),
  restore: async () => measureRestore(onNewPhone, backup(), await storageFloor()),
  merge: async () => measureMerge(onNewPhone, backup(), await storageFloor()),
  migrate: async () => measureMigration(onNewPhone, backup(), await storageFloor()),
  search: async () => measureSearch(await large(), await storageFloor()),
  export: async () => measureExport(await large()),
  undo() {
    const [done, undone] = undoHistorySizes().map((bytes) => bytes / 1e6);
    const figure = `${done.toFixed(2)} MB; ${undone.toFixed(2)} MB once all are undone`;
    report('Undo history after 200 strokes', figure, '0.5 MB', Math.max(done, undone) <= 0.5);
  },
  async import() {
    const files = [
      ['CSV', 'key.csv', largeHexKey(), 1.5],
      ['workbook', 'key.xlsx', largeWorkbook(), 3],
      ['prose key', 'key.md', largeProseKey(), 3],
    ];
    for (const [kind, name, contents, budget] of files) {
      const [key, times] = [scratchFile(name, contents), []];
      while (times.length < 3) {
        times.push(await onNewPhone(async (phone) => importFile(await openSettled(phone, {}, '#/campaign'), key)));
      }
      const seconds = median(times) / 1000;
      report(`Import 10,000 hexes, ${kind}`, `${seconds.toFixed(2)} s`, `${budget} s`, seconds <= budget);
    }
  },
  async map() {
    const { page, cdp } = await openSettled(await large(), {}, '#/map');
    const { nearFps: near, farFps: far, sharpMs: sharp } = await measureMap(page, cdp);
    await page.close();
    const figure = `${near.toFixed(0)} frames a second near, ${far.toFixed(0)} far`;
    report('Map, 10,000 hexes', figure, '55', Math.min(near, far) >= 55);
    report('Map, sharp after release', `${sharp.toFixed(0)} ms`, '200 ms', sharp <= 200);
  },
  laptop: async () => measureLaptop(await floor(), await large()),
  memory: async () => measureMemory(await large()),
  copy: async () => measureCopy(await large(), await storageFloor()),
};

try {
  const parts = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  const version = await onNewPhone(async ({ context }) => context.browser().version());
  console.log(`Chromium ${version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  const took = [];
  for (const part of parts) {
    const start = process.uptime();
    // A part that breaks must not cost the figures of those after it.
    try {
      await PARTS[part]();
    } catch (error) {
      report(`The part "${part}"`, `did not finish: ${error.message}`, '', false);
    }
    took.push(`${part} ${(process.uptime() - start).toFixed(0)}`);
  }
  console.log(`\nThe run took ${process.uptime().toFixed(0)} s: ${took.join(', ')}.`);
} finally {
  for (const { context } of phones) await context.close();
  await Promise.all([floorHost.stop(), host.stop()]);
  rmSync(scratch, { recursive: true, force: true });
}
