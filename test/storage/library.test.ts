import { expect, test } from 'vitest';
import { write } from '../../src/storage/database';
import { keys } from '../../src/storage/keys';
import { notesIn, openTab, stored } from './tab';

test('campaigns keep apart, and the one last opened opens next time', async () => {
  const first = await openTab();
  await first.note('First');
  const second = await openTab({ begin: 'new' });
  await second.note('Second');
  expect(second.view.campaign.name).toBe('My campaign 2');
  expect((await openTab()).view.id).toBe(second.view.id);
  await openTab(first.view.id);
  expect(await notesIn((await openTab()).view.id)).toEqual(['First']);
});

test('a damaged note of the last one opened does not hide the campaign', async () => {
  const { view } = await openTab();
  await write([{ key: keys.lastOpened(), value: { nonsense: true } }]);
  expect((await openTab()).view.id).toBe(view.id);
});

test('the sample is taken up where it was left, until it is renamed', async () => {
  const sample = await openTab({ begin: 'sample' });
  expect((await openTab({ begin: 'sample' })).view.id).toBe(sample.view.id);
  await sample.play({ type: 'editCampaign', fields: { name: 'Ours now' } });
  expect((await openTab({ begin: 'sample' })).view.id).not.toBe(sample.view.id);
});

test('a deleted campaign closes in every tab, and can be got back whole', async () => {
  const [other, tab] = [await openTab(), await openTab({ begin: 'new' })];
  const { id } = tab.view;
  await tab.note('Kept');
  await other.store({ type: 'setDeleted', campaign: id, deleted: true });
  await tab.catchUp();
  expect(tab.view.id).toBe(other.view.id);
  await other.store({ type: 'setDeleted', campaign: id, deleted: false });
  expect(await notesIn((await openTab(id)).view.id)).toEqual(['Kept']);
});

test('only a deleted campaign can be erased, and then nothing of it is left', async () => {
  const [other, tab] = [await openTab(), await openTab({ begin: 'sample' })];
  const { id } = tab.view;
  await tab.hour();
  await tab.store({ type: 'noteExport', campaign: id, revision: 2 });
  await expect(other.store({ type: 'erase', campaign: id })).rejects.toThrow('in use');
  await other.store({ type: 'setDeleted', campaign: id, deleted: true });
  await other.store({ type: 'erase', campaign: id });
  expect(await tab.send(tab.command({ type: 'lazybones' }))).toEqual({ status: 'stale' });
  expect((await stored()).filter(({ key }) => key.includes(id))).toEqual([]);
});
