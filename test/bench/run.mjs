// Measures every time and memory budget beside the floor. `npm run bench -- start taps` runs only those parts;
// the others are `import`, `map` and `memory`, and `large` adds the large campaign to the first two.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { DIST, startHost } from '../browser/host.mjs';
import { buildFloor } from './floor.mjs';
import { measureMap } from './map.mjs';
import { heapOf, newPhone, newTab, tap, timeStart } from './phone.mjs';
import { median, percentile, timed } from './stopwatch.mjs';

const STARTS = 21;
const ROUNDS = 6;
const TAPS_A_ROUND = 24;
/** The app has loaded all that it put off at start-up well before this. */
const SETTLED_MS = 5000;

/** As GitHub Pages sends it. The tests' `no-store` would also forbid the browser to keep compiled code. */
const CACHING = 'max-age=600';

const asked = process.argv.slice(2);
const wanted = (part) => asked.length === 0 || asked.includes(part);
const scratch = mkdtempSync(join(tmpdir(), 'hexwatch-bench-'));

function report(measure, figure, budget, holds) {
  console.log(`${holds ? 'ok    ' : 'MISSED'}  ${measure.padEnd(36)}${figure.padEnd(46)}${budget}`);
  if (!holds) process.exitCode = 1;
}

/** Takes turns, so that a slow spell on the machine falls on all alike. */
async function inTurns(rounds, subjects, measure) {
  const figures = subjects.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of subjects.entries()) figures[index].push(await measure(subject));
  }
  return figures.map((each) => each.flat());
}

function reportStart(measure, times, floorTimes, most) {
  const [ms, floor] = [median(times), median(floorTimes)];
  report(
    measure,
    `${ms.toFixed(0)} ms, floor ${floor.toFixed(0)} ms: ${(ms / floor).toFixed(2)}×`,
    `${most}× floor`,
    ms <= most * floor,
  );
}

async function starts(subjects) {
  const [floor, fresh] = await inTurns(STARTS, subjects.slice(0, 2), async ({ host }) => {
    const context = await newPhone(scratch);
    // A browser that has only just been launched is busy with itself.
    await context.pages()[0].waitForTimeout(1500);
    return timeStart(context, host.url).finally(() => context.close());
  });
  reportStart('Start, first visit', fresh, floor, 1.5);

  const hosts = new Set(subjects.map(({ host }) => host));
  for (const host of hosts) await host.stop();
  const [offlineFloor, offline, large] = await inTurns(STARTS, subjects, ({ context, host }) =>
    timeStart(context, host.url),
  );
  const [drawn] = await inTurns(STARTS, [subjects[1]], ({ context, host }) =>
    timeStart(context, host.url, { justLook: true }),
  );
  for (const host of hosts) await host.start();
  reportStart('Start, offline', offline, offlineFloor, 1.5);
  console.log(`${' '.repeat(10)}With no roll, all of Play is drawn in ${median(drawn).toFixed(0)} ms`);
  if (large) reportStart('Start, offline, large campaign', large, offlineFloor, 2);
}

/** A round of play. An interrupted activity is continued first. */
const PLAY = ['Lazybones', 'Search', 'Travel south to', 'Explore', '+1 hour', 'Undo', 'Lazybones', 'Travel north to'];
const playOn = (tab, turn) => tap(tab, 'Continue', PLAY[turn % PLAY.length], 'Lazybones');

async function openSettled({ context, host }, options, route = '') {
  const tab = await newTab(context, options);
  await tab.page.goto(host.url + route);
  await tab.page.waitForTimeout(SETTLED_MS);
  return tab;
}

async function taps(subjects) {
  const [floor, ...apps] = await inTurns(ROUNDS, subjects, async (subject) => {
    const tab = await openSettled(subject);
    const names = [];
    const times = await timed(subject.context.browser(), tab.page, async () => {
      for (let turn = 0; names.length < TAPS_A_ROUND || turn % PLAY.length > 0; ) {
        names.push(await playOn(tab, turn));
        if (names.at(-1) !== 'Continue') turn++;
        await new Promise((resolve) => setTimeout(resolve, 150));
      }
    });
    await tab.page.close();
    return times.map((ms, index) => ({ ms, name: names[index].replace(/ \w+ to$/, '') }));
  });
  const floorMs = median(floor.map(({ ms }) => ms));
  apps.forEach((all, index) => {
    const times = all.map(({ ms }) => ms);
    const [ms, slow] = [median(times), percentile(times, 0.95)];
    const figure = `${ms.toFixed(0)} ms, floor ${floorMs.toFixed(0)} ms; 95% under ${slow.toFixed(0)} ms`;
    report(
      index ? 'Tap, large campaign' : 'Tap',
      figure,
      'floor + 20 ms; 95% under 100 ms',
      ms <= floorMs + 20 && slow < 100,
    );
    const each = (kind) => `${kind} ${median(all.filter(({ name }) => name === kind).map((it) => it.ms)).toFixed(0)}`;
    console.log(`${' '.repeat(10)}${[...new Set(all.map(({ name }) => name))].sort().map(each).join(', ')}`);
  });
}

/** Milliseconds from choosing the file until it is saved, less the wait for a tap on Import. */
async function importFile({ page }, path) {
  const button = page
    .getByRole('dialog', { name: 'Import preview' })
    .getByRole('button', { name: 'Import', exact: true });
  await page.evaluate(() => {
    window.stages = {};
    const note = (stage) => {
      window.stages[stage] ??= performance.now();
    };
    const ready = () =>
      [...document.querySelectorAll('dialog button:enabled')].some((it) => it.textContent === 'Import');
    addEventListener('change', () => note('chosen'), true);
    addEventListener('click', () => note('tapped'), true);
    new MutationObserver(() => {
      if (ready()) note('previewed');
      if (window.stages.tapped && !document.querySelector('dialog')) note('saved');
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await page.getByLabel('Import file').setInputFiles(path);
  await button.tap();
  await page.waitForFunction(() => window.stages.saved, null, { polling: 500 });
  const { chosen, previewed, tapped, saved } = await page.evaluate(() => window.stages);
  return previewed - chosen + (saved - tapped);
}

function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

async function imports(host, path) {
  const [times] = await inTurns(5, [host], async () => {
    const context = await newPhone(scratch);
    return importFile(await openSettled({ context, host }, {}, '#/campaign'), path).finally(() => context.close());
  });
  report('Import 10,000 hexes', `${(median(times) / 1000).toFixed(2)} s`, '1.5 s', median(times) <= 1500);
}

async function map(large) {
  const { page, cdp } = await openSettled(large, {}, '#/map');
  const { nearFps: near, farFps: far, sharpMs: sharp } = await measureMap(page, cdp);
  await page.close();
  report(
    'Map, 10,000 hexes',
    `${near.toFixed(0)} frames a second near, ${far.toFixed(0)} far`,
    '55',
    Math.min(near, far) >= 55,
  );
  report('Map, sharp after release', `${sharp.toFixed(0)} ms`, '200 ms', sharp <= 200);
}

async function memory(large) {
  const tab = await openSettled(large, { rate: 1 });
  const heaps = [];
  for (let taps = 0, turn = 0; taps <= 2200; taps++) {
    // The first 200 fill the undo history and warm the compiler.
    if (taps === 200 || taps === 2200) heaps.push(await heapOf(tab));
    if ((await playOn(tab, turn)) !== 'Continue') turn++;
  }
  await tab.page.close();
  const [before, after] = heaps;
  const figure = `${before.toFixed(1)} MB; ${after.toFixed(1)} MB 2,000 taps later`;
  report('Script memory, large campaign', figure, '100 MB; level within 10%', after <= 100 && after <= before * 1.1);
}

/** A phone that has the app cached. */
async function installed(host, prepare) {
  const subject = { host, context: await newPhone(scratch) };
  await timeStart(subject.context, host.url);
  await prepare?.(subject);
  return subject;
}

const { largeBackup, largeHexKey } = (
  await runnerImport(fileURLToPath(new URL('./large-campaign.ts', import.meta.url)))
).module;
await buildFloor(join(scratch, 'floor'));
const [floorHost, host] = [await startHost(join(scratch, 'floor'), CACHING), await startHost(DIST, CACHING)];
const subjects = [];
try {
  subjects.push(await installed(floorHost));
  subjects.push(
    await installed(host, async (subject) => {
      const { page } = await openSettled(subject, { rate: 1 });
      // The round of play goes to and fro between two hexes, whose terrains have to be known.
      await page.getByRole('button', { name: 'Travel south to' }).tap();
      await page.getByRole('button', { name: 'Woods', exact: true }).tap();
      await page.getByRole('link', { name: /^0102/ }).waitFor();
      await page.getByRole('button', { name: 'More', exact: true }).tap();
      await page.getByRole('textbox').fill('0101');
      await page.getByRole('button', { name: 'Place party' }).tap();
      await page.getByRole('link', { name: /^0101/ }).waitFor();
      await page.close();
    }),
  );
  if (['large', 'map', 'memory'].some(wanted)) {
    const restore = async (subject) => {
      const tab = await openSettled(subject, { rate: 1 }, '#/campaign');
      await importFile(tab, scratchFile('large.jsonl', largeBackup()));
      await tab.page.getByRole('link', { name: /^5050/ }).waitFor();
      await tab.page.close();
    };
    subjects.push(await installed(host, restore));
  }
  console.log(`Chromium ${subjects[0].context.browser().version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  if (wanted('start')) await starts(subjects);
  if (wanted('taps')) await taps(subjects);
  if (wanted('import')) await imports(host, scratchFile('key.csv', largeHexKey()));
  if (wanted('map')) await map(subjects[2]);
  if (wanted('memory')) await memory(subjects[2]);
} finally {
  for (const { context } of subjects) await context.close();
  await Promise.all([floorHost.stop(), host.stop()]);
  rmSync(scratch, { recursive: true, force: true });
}
