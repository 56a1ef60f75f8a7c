import { expect, test } from 'vitest';
import { readValues, write } from '../../src/storage/database';
import { FORMAT } from '../../src/storage/head';
import { blockOf, type Key, keys } from '../../src/storage/keys';
import { readLog } from '../../src/storage/log';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { createApi } from '../../src/worker/api';
import { contents, notesIn, openTab, stored } from './tab';

async function spoil(key: Key, change: (value) => unknown) {
  const [value] = await readValues([key]);
  await write([{ key, value: change(value) }]);
}

const setAside = async (id: string) => (await stored([id, 'set-aside'])).map(({ value }) => value);

const JUNK = [7, null, 'text', [], {}, 10n, undefined];

test.each(JUNK.map((junk) => [junk]))('with any one entry turned to %o, play goes on', async (junk) => {
  const source = await openTab();
  await source.note('A note');
  await source.play({ type: 'lazybones' });
  const file = await source.backup();
  for (const { key } of await contents(source.view.id)) {
    const id = await source.store({ type: 'restoreBackup', file });
    await spoil([id, ...key], () => junk);
    const tab = await openTab(id);
    await tab.hour();
    const copy = await tab.restore(await tab.backup());
    expect(copy.view.party, String(key)).toEqual(tab.view.party);
  }
});

test('a damaged party keeps its sound fields, is named, and is set aside when play replaces it', async () => {
  const { view } = await openTab({ begin: 'sample' });
  const damaged = { ...view.party, pcs: 'many' };
  await spoil(keys.record(view.id, 'party', view.party.id), () => damaged);
  const tab = await openTab();
  expect(tab.view.damaged).toEqual([`party ${view.party.id}`]);
  expect(tab.view.party).toEqual({ ...view.party, pcs: 4 });
  await tab.hour();
  expect(await setAside(view.id)).toEqual([damaged]);
});

test('a lost campaign record finds a party, and gives out no id that is in use', async () => {
  const { view } = await openTab({ begin: 'sample' });
  const nextId = async () => (await SavedCampaign.open(view.id)).records.campaign.get('').nextId;
  const before = await nextId();
  await spoil(keys.record(view.id, 'campaign', ''), () => 'gone');
  const tab = await openTab();
  expect(tab.view).toMatchObject({ damaged: ['campaign'], party: view.party });
  expect(await nextId()).toBeGreaterThan(before);
});

test('a damaged hex keeps its notes, and stays as it is while its neighbours change', async () => {
  const { view } = await openTab();
  const key = keys.hexes(view.id, blockOf('5050'));
  const damaged = { ...view.hex, notes: 'Under the oak', features: [{ name: 5 }] };
  await spoil(key, () => ({ '5050': damaged }));
  const tab = await openTab();
  expect(tab.view).toMatchObject({ damaged: ['hex 5050'], hex: { notes: 'Under the oak', features: [] } });
  await tab.play({ type: 'editWorksheet', hex: '5051', fields: { name: 'Next door' } });
  expect(await readValues([key])).toMatchObject([{ '5050': damaged, '5051': { name: 'Next door' } }]);

  await tab.play({ type: 'acceptDamage' });
  expect(tab.view.damaged).toEqual([]);
  expect(await setAside(view.id)).toEqual([damaged]);
  expect((await openTab()).view).toMatchObject({ damaged: [], hex: { notes: 'Under the oak' } });
});

test('a damaged block is set aside before a hex is written into it', async () => {
  const { view } = await openTab();
  await spoil(keys.hexes(view.id, blockOf('5050')), () => 'scrambled');
  await (await openTab()).play({ type: 'editWorksheet', hex: '5051', fields: { name: 'New' } });
  expect(await setAside(view.id)).toEqual(['scrambled']);
});

test('with a damaged head, the log goes on from its end', async () => {
  const first = await openTab();
  await first.note('Before');
  await spoil(keys.head(first.view.id), () => 'scrambled');
  const tab = await openTab();
  expect(tab.view.damaged).toEqual(['the undo history']);
  await tab.note('After');
  expect(await notesIn(tab.view.id)).toEqual(['Before', 'After']);
});

test('a damaged log entry is named, and hides no other', async () => {
  const tab = await openTab();
  for (const text of 'abc') await tab.note(text);
  await spoil(keys.log(tab.view.id, 1), () => ({ events: 'none' }));
  const saved = await SavedCampaign.open(tab.view.id);
  expect(await readLog(saved.store, 0, 3)).toMatchObject([{ number: 0 }, { number: 2 }]);
  expect(saved.damaged).toEqual(['log entry 2']);
});

test('a newer format is refused untouched, and can still be exported with none open', async () => {
  const { view } = await openTab();
  await spoil(keys.head(view.id), () => ({ format: FORMAT + 1, shape: 'unknown' }));
  const before = await stored();
  const api = createApi();
  await expect(api.open()).rejects.toThrow('newer Hexwatch');
  const { blob } = await api.ask('exportCampaign', { id: view.id });
  await expect(api.runStorageCommand('copy', { type: 'restoreBackup', file: blob })).rejects.toThrow('newer Hexwatch');
  expect(await stored()).toEqual(before);
});

test('a tab left open does not write over a campaign that a newer version has taken on', async () => {
  const tab = await openTab();
  await spoil(keys.head(tab.view.id), (head) => ({ ...head, format: FORMAT + 1 }));
  const before = await stored();
  await expect(tab.send(tab.command({ type: 'lazybones' }))).rejects.toThrow('newer Hexwatch');
  expect(await stored()).toEqual(before);
});

test('a campaign opens with its party in the last column that has a label', async () => {
  const tab = await openTab();
  await tab.play({ type: 'placeParty', hex: '999999.01' });
  expect((await openTab()).view.party.hex).toBe('999999.01');
});
