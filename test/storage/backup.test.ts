import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { writeStaged } from '../../src/storage/backups/staged-restore';
import { write } from '../../src/storage/database';
import { getFile, putFile } from '../../src/storage/files';
import { keys } from '../../src/storage/keys';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { contents, fillDisk, notesIn, openTab, stored, textOf } from './tab';

async function playedSample() {
  const tab = await openTab({ begin: 'sample' });
  await tab.note('Line one\nline two \u2028 🐉 "quoted" \ud800');
  await tab.play({ type: 'lazybones' });
  await tab.hour();
  await tab.play({ type: 'undo' });
  return tab;
}

test('a restored backup is a new campaign with the same entries, picture and undo history', async () => {
  const tab = await playedSample();
  const bytes = Uint8Array.from({ length: 50_000 }, (_, at) => at * 7);
  const file = await putFile(await SavedCampaign.open(tab.view.id), bytes.buffer);
  const copy = await tab.restore(await tab.backup());
  expect(copy.view.id).not.toBe(tab.view.id);
  expect(await contents(copy.view.id)).toEqual(await contents(tab.view.id));
  expect(new Uint8Array(await getFile(await SavedCampaign.open(copy.view.id), file))).toEqual(bytes);
  await copy.play({ type: 'redo' });
  expect(copy.view.party.clock).toBe(7 * 60);
});

async function withLongLog() {
  const tab = await playedSample();
  const { id } = tab.view;
  const [{ value: entry }] = await stored([id, 'log']);
  const [{ value: head }] = await stored([id, 'head']);
  const events = [{ ...entry.events[0], text: '🐉é'.repeat(300) }];
  await write([
    ...Array.from({ length: 2400 }, (_, at) => at + 3).map((number) => ({
      key: keys.log(id, number),
      value: { ...entry, number, events },
    })),
    { key: keys.head(id), value: { ...head, logLength: 2403, revision: head.revision + 1 } },
  ]);
  await tab.catchUp();
  return tab;
}

test('a backup of many pages and pieces comes back whole, with progress', async () => {
  const tab = await withLongLog();
  const { id } = tab.view;
  const file = await tab.backup();
  const shares: number[] = [];
  const copy = await tab.store({ type: 'restoreBackup', file }, { onProgress: (share) => shares.push(share) });
  expect(await contents(copy)).toEqual(await contents(id));
  expect(await stored(keys.logPage(copy))).toHaveLength(25);
  expect(await stored(keys.log(copy))).toEqual([]);
  expect(file.size).toBeLessThan((await textOf(file)).length / 5);
  expect(shares.length).toBeGreaterThan(2);
  expect(shares.at(-1)).toBe(1);
});

test.each([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['its fields reordered', (text) => text.replace('"hexwatch":"backup","format":2', '"format":2,"hexwatch":"backup"')],
  ['no last line end', (text) => text.trimEnd()],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
])('a backup with %s restores', async (_, change) => {
  const tab = await playedSample();
  const copy = await tab.restore(new Blob([change(await textOf(await tab.backup()))]));
  expect(await contents(copy.view.id)).toEqual(await contents(tab.view.id));
});

test('an entry under a key that the app never writes still goes out and comes back', async () => {
  const tab = await openTab();
  await write([{ key: [tab.view.id, 'record', 'stray'], value: 'Kept' }]);
  const copy = await tab.restore(await tab.backup());
  expect(await contents(copy.view.id)).toEqual(await contents(tab.view.id));
});

test('the preview counts what is in a backup, and passes over other files', async () => {
  const tab = await openTab();
  await tab.play({ type: 'editWorksheet', hex: '3030', fields: { name: 'Far off' } });
  const describe = (file: Blob) => tab.api.ask('describeBackup', { file });
  expect(await describe(await tab.backup())).toMatchObject({
    name: 'My campaign',
    hexes: 2,
    tables: 0,
    whereabouts: 'Day 1, at 5050',
    playedAt: Date.now(),
  });
  for (const text of ['', '0101 forest', '{"hexes":[]}']) expect(await describe(new Blob([text]))).toBeUndefined();
  await expect(tab.restore(new Blob(['0101 forest']))).rejects.toThrow('not a Hexwatch backup');
});

test('a backup cut short anywhere is refused', async () => {
  const tab = await openTab();
  const whole = new Blob([await textOf(await tab.backup())]);
  for (let size = '{"hexwatch":"backup"'.length; size < whole.size - 1; size += 7) {
    await expect(tab.api.ask('describeBackup', { file: whole.slice(0, size) })).rejects.toThrow('cut short');
  }
});

test.each([
  ['a line missing', (lines) => lines.toSpliced(5, 1), 'Lines have been lost'],
  ['a line garbled', (lines) => lines.with(5, lines[5].slice(9)), 'Line 6 of this backup is damaged'],
  ['a key altered', (lines) => lines.with(5, lines[5].replace('hexes', 'Hexes')), 'Line 6 of this backup is damaged'],
  ['bad bytes', (lines) => lines.with(5, '{"key":["file","a"],"bytes":"!"}'), 'Line 6 of this backup is damaged'],
  ['a second backup after it', (lines) => [...lines, ...lines], 'is damaged'],
  ['no end', (lines) => lines.slice(0, -2), 'cut short'],
  ['a newer format', (lines) => lines.with(0, '{"hexwatch":"backup","format":3}'), 'newer Hexwatch'],
])('a backup with %s is refused, and leaves nothing behind', async (_, change, message) => {
  const tab = await playedSample();
  const file = new Blob([change((await textOf(await tab.backup())).split('\n')).join('\n')]);
  const before = await stored();
  await expect(tab.restore(file)).rejects.toThrow(message);
  expect(await stored()).toEqual(before);
});

test('a restore that runs out of space says so, and leaves nothing behind', async () => {
  const tab = await playedSample();
  const [file, before] = [await tab.backup(), await stored()];
  let room = 12;
  fillDisk(() => room-- <= 0);
  await expect(tab.restore(file)).rejects.toThrow('out of space');
  expect(await stored()).toEqual(before);
});

test('a restore that was cut off is never listed, and is cleared away later', async () => {
  const tab = await openTab();
  await new Promise<void>((cutOff) => {
    async function* batches() {
      yield [{ key: keys.head('half'), value: {} }];
      cutOff();
      await new Promise(() => {});
    }
    void writeStaged('half', 'backup', batches());
  });
  expect(await tab.api.ask('campaigns', {})).toHaveLength(1);
  await tab.restore(await tab.backup());
  expect(await contents('half')).toHaveLength(1);
  vi.setSystemTime(Date.now() + 3_600_000);
  await tab.restore(await tab.backup());
  expect(await contents('half')).toEqual([]);
});

test('a compressed backup that is cut short is refused', async () => {
  const tab = await playedSample();
  const whole = await tab.backup();
  for (const size of [300, whole.size >> 1, whole.size - 9, whole.size - 1]) {
    const file = whole.slice(0, size);
    await expect(tab.api.ask('describeBackup', { file }), `${size}`).rejects.toThrow('cut short');
    await expect(tab.restore(file)).rejects.toThrow('cut short');
  }
  expect(await tab.api.ask('campaigns', {})).toHaveLength(1);
});

const added = (line: string) => (lines) => lines.toSpliced(1, 0, line);
const path = (id, ...waypoints) =>
  JSON.stringify({ key: ['record', 'path', id], value: { id, kind: 'road', name: '', waypoints } });

test.each([
  ['an endless path', added(path('a', '-999999.-999999', '999999.999999')), 'a path across more than 100,000 hexes'],
  [
    'many long paths',
    added([...'abcdef'].map((id) => path(id, '0000', '99999.00')).join('\n')),
    'more than 500,000 hexes of roads',
  ],
  [
    'an endless log',
    (lines) => lines.map((line) => line.replace(/"logLength":\d+/, '"logLength":4000000000')),
    'a log of more than 2,000,000 entries',
  ],
  ['a far log entry', added('{"key":["log",4000000000],"value":{}}'), 'a log of more than 2,000,000 entries'],
  [
    'a deeply nested value',
    added(`{"key":["undo",9],"value":${'['.repeat(1e5)}${']'.repeat(1e5)}}`),
    'nested more than 50 deep',
  ],
  ['an endless line', added(' '.repeat(65e6)), 'over 64 MB'],
])('a backup with %s is refused with the limit, and leaves nothing behind', async (_, change, message) => {
  const tab = await openTab();
  const file = new Blob([change((await textOf(await tab.backup())).split('\n')).join('\n')]);
  const before = await stored();
  await expect(tab.restore(file)).rejects.toThrow(message);
  expect(await stored()).toEqual(before);
});

test('a small file that unpacks past the limit is refused at its preview', async () => {
  const tab = await openTab();
  const [title] = (await textOf(await tab.backup())).split('\n');
  const blankLines = new Uint8Array(10e6).fill(10);
  // Node unpacks joined gzip files as one, which saves compressing the half gigabyte.
  const file = new Blob([gzipSync(`${title}\n`), ...Array(51).fill(gzipSync(blankLines))]);
  await expect(tab.api.ask('describeBackup', { file })).rejects.toThrow('more than 500 MB');
});

test('an endless path that is already stored is left out as damaged', async () => {
  const { view } = await openTab();
  await write([
    { key: keys.record(view.id, 'path', 'a'), value: JSON.parse(path('a', '-999999.-999999', '999999.999999')).value },
  ]);
  const tab = await openTab();
  await tab.warmUp();
  expect(tab.view.damaged).toEqual(['path a']);
});

test('a restore sent twice makes one campaign, and leaves what was played in it', async () => {
  const tab = await openTab();
  const command = { type: 'restoreBackup', file: await tab.backup() } as const;
  const id = await tab.store(command);
  await (await openTab(id)).note('Played since');
  await tab.store(command, {}, id);
  expect(await tab.api.ask('campaigns', {})).toHaveLength(2);
  expect(await notesIn(id)).toEqual(['Played since']);
});

test('a cancelled restore leaves nothing behind', async () => {
  const tab = await withLongLog();
  const [file, before] = [await tab.backup(), await stored()];
  const controller = new AbortController();
  let reports = 0;
  const monitor = { signal: controller.signal, onProgress: () => ++reports === 2 && controller.abort() };
  await expect(tab.store({ type: 'restoreBackup', file }, monitor)).rejects.toThrow('cancelled');
  expect(await stored()).toEqual(before);
});

test('taps are played during an export, which holds the campaign as it was when it began', async () => {
  const tab = await withLongLog();
  await tab.note('Undone meanwhile');
  const before = await notesIn(tab.view.id);
  let taps: Promise<unknown> | undefined;
  const onProgress = () => {
    taps ??= tab.play({ type: 'undo' }).then(() => tab.note('Written meanwhile'));
  };
  const { blob } = await tab.api.ask('exportCampaign', { id: tab.view.id }, { onProgress });
  expect(await Promise.race([taps, 'still waiting'])).toMatchObject({ status: 'done' });
  expect(await notesIn((await tab.restore(blob)).view.id)).toEqual(before);
});

test('an export of a campaign that is not open gives its revision', async () => {
  const played = await openTab();
  await played.hour();
  const tab = await openTab({ begin: 'new' });
  expect(await tab.api.ask('exportCampaign', { id: played.view.id })).toMatchObject({ revision: 2 });
});
