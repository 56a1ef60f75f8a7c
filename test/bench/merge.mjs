// A merge into the large campaign, of a file in which a tenth of the hexes have changed and the log is a tenth longer.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { reportJob, untilShown } from './jobs.mjs';
import { importFile, openSettled } from './phone.mjs';
import { median } from './stopwatch.mjs';

const RUNS = 3;

/** Writes the backup as an export would give it, with a lineage and with ids in its log; and then the later one. */
function twoEditions(backup) {
  const text = gunzipSync(readFileSync(backup)).toString().trim();
  const [title, ...entries] = text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const head = entries.find(({ key }) => key[0] === 'head').value;
  const log = entries.filter(({ key }) => key[0] === 'log').map(({ value }) => value);
  const lineage = { identity: 'large', editions: [], stamps: {} };
  const idOf = (number) => `0000${head.run.depth}-${head.run.copy}-${number.toString(36).padStart(5, '0')}`;

  function write(name) {
    const lines = [{ key: ['lineage'], value: lineage }, ...entries];
    const all = [{ ...title, identity: lineage.identity }, ...lines, { hexwatch: 'end', entries: lines.length }];
    writeFileSync(`${backup}.${name}`, gzipSync(all.map((line) => JSON.stringify(line)).join('\n')));
    return `${backup}.${name}`;
  }

  head.run = { copy: 'laptop', depth: 1 };
  for (const entry of log) entry.id = idOf(entry.number);
  const first = write('first');

  head.run = { copy: 'friend', depth: 2 };
  for (const entry of log.slice(0, log.length / 10)) {
    const number = head.logLength++;
    entries.push({ key: ['log', number], value: { ...entry, number, id: idOf(number) } });
  }
  lineage.editions.push('later');
  const hexes = entries.filter(({ key }) => key[0] === 'hexes').flatMap(({ value }) => Object.values(value));
  for (const hex of hexes.filter((_, index) => index % 10 === 0)) {
    hex.notes = `New at ${hex.label}`;
    lineage.stamps[`hex ${hex.label}`] = { '/notes': ['later'] };
  }
  return [first, write('later')];
}

/** The phone plays an hour of its own first, so that the two have gone different ways. */
export async function measureMerge(onNewPhone, backup, floor) {
  const [first, later] = twoEditions(backup);
  const [restores, merges] = [[], []];
  async function run(phone) {
    const tab = await openSettled(phone, { rate: 1 }, '#/campaign');
    restores.push(await importFile(tab, first));
    await untilShown(tab.page, 'button', 'Explore');
    await tab.page.evaluate(() => window.press('+1 hour'));
    await tab.page.getByRole('link', { name: 'Campaign', exact: true }).tap();
    await tab.page.waitForTimeout(2000);
    merges.push(await importFile(tab, later, 'Merge'));
    await tab.page.getByTitle('Undo the merge').waitFor();
  }
  while (merges.length < RUNS) await onNewPhone(run);
  reportJob('Restore with a baseline, large', median(restores), floor, 4);
  reportJob('Merge, large', median(merges), floor, 4);
}
