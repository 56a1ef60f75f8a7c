import { expect, test, vi } from 'vitest';
import { write } from '../../src/storage/database';
import { getFile, putFile } from '../../src/storage/files';
import { keys } from '../../src/storage/keys';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { receive } from '../../src/storage/staged-restore';
import { contents, fillDisk, openTab, stored } from './tab';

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

test('a backup of many pages and pieces comes back whole, with progress', async () => {
  const tab = await playedSample();
  const { id } = tab.view;
  const [{ value: entry }] = await stored([id, 'log']);
  const events = [{ ...entry.events[0], text: '🐉é'.repeat(300) }];
  await write(
    Array.from({ length: 1200 }, (_, at) => at + 3).flatMap((number) => [
      { key: keys.log(id, number), value: { ...entry, number, events } },
      { key: keys.hexLog(id, events[0].hex, number), value: number },
    ]),
  );
  const file = await tab.backup();
  const shares: number[] = [];
  const copy = await tab.api.ask('restoreBackup', { file }, (share) => shares.push(share));
  expect(await contents(copy.id)).toEqual(await contents(id));
  expect(shares.length).toBeGreaterThan(2);
  expect(shares.at(-1)).toBe(1);
});

test.each([
  ['a byte-order mark', (text) => `\ufeff${text}`],
  ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['its fields reordered', (text) => text.replace('"hexwatch":"backup","format":1', '"format":1,"hexwatch":"backup"')],
  ['no last line end', (text) => text.trimEnd()],
  ['blank lines', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
])('a backup with %s restores', async (_, change) => {
  const tab = await playedSample();
  const copy = await tab.restore(new Blob([change(await (await tab.backup()).text())]));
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
  expect(await describe(await tab.backup())).toEqual({ name: 'My campaign', hexes: 2, tables: 0 });
  for (const text of ['', '0101 forest', '{"hexes":[]}']) expect(await describe(new Blob([text]))).toBeUndefined();
  await expect(tab.restore(new Blob(['0101 forest']))).rejects.toThrow('not a Hexwatch backup');
});

test('a backup cut short anywhere is refused', async () => {
  const tab = await openTab();
  const whole = await tab.backup();
  for (let size = '{"hexwatch":"backup"'.length; size < whole.size - 1; size++) {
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
  ['a newer format', (lines) => lines.with(0, '{"hexwatch":"backup","format":2}'), 'newer Hexwatch'],
])('a backup with %s is refused, and leaves nothing behind', async (_, change, message) => {
  const tab = await playedSample();
  const before = await stored();
  const file = new Blob([change((await (await tab.backup()).text()).split('\n')).join('\n')]);
  await expect(tab.restore(file)).rejects.toThrow(message);
  expect(await stored()).toEqual(before);
});

test('a restore that runs out of space says so, and leaves nothing behind', async () => {
  const tab = await playedSample();
  const [file, before] = [await tab.backup(), await stored()];
  let room = (await contents(tab.view.id)).length + 2;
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
    void receive('half', 'backup', batches());
  });
  expect(await tab.api.ask('campaigns', {})).toHaveLength(1);
  await tab.restore(await tab.backup());
  expect(await contents('half')).toHaveLength(1);
  vi.setSystemTime(Date.now() + 3_600_000);
  await tab.restore(await tab.backup());
  expect(await contents('half')).toEqual([]);
});

test('a restore asks for strict durability', async () => {
  const tab = await openTab();
  const file = await tab.backup();
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.api.ask('restoreBackup', { file });
  expect(transactions.mock.lastCall[2]).toEqual({ durability: 'strict' });
});
