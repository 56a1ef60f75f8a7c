import { expect, test, vi } from 'vitest';
import { write } from '../../src/storage/database';
import { keys } from '../../src/storage/keys';
import { entriesAbout } from '../../src/storage/log';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { fillDisk, notesIn, openTab, stored } from './tab';

const rename = (name: string) => ({ type: 'editCampaign', fields: { name } }) as const;

test('a tap is one transaction that waits for the disk, and so is each keystroke', async () => {
  const tab = await openTab();
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await tab.play({ type: 'lazybones' });
  await tab.play(rename('A'), 'typing');
  await tab.play(rename('Ab'), 'typing');
  const writes = transactions.mock.calls.filter(([, mode]) => mode === 'readwrite');
  expect(writes.map(([, , options]) => options)).toEqual(Array(3).fill({ durability: 'strict' }));
});

test('undo and redo outlast a reload, name their step and mark the log', async () => {
  const first = await openTab();
  await first.note('A ford');
  const name = first.view.undo;

  const second = await openTab();
  expect(await second.play({ type: 'undo' })).toEqual({ status: 'done', name });
  expect(await stored([first.view.id, 'log'])).toMatchObject([{ value: { undone: true } }]);

  const third = await openTab();
  expect(third.view).toMatchObject({ undo: undefined, redo: name });
  await third.play({ type: 'redo' });
  expect(await notesIn(first.view.id)).toEqual(['A ford']);
});

test('the last 200 steps can be undone, and no older one is stored', async () => {
  const tab = await openTab();
  for (let step = 1; step <= 205; step++) await tab.play(rename(`Name ${step}`));
  expect(await stored([tab.view.id, 'undo'])).toHaveLength(200);
  for (let step = 0; step < 200; step++) await tab.play({ type: 'undo' });
  expect(tab.view.campaign.name).toBe('Name 5');
  expect(await tab.send(tab.command({ type: 'undo' }))).toMatchObject({ status: 'refused' });

  await tab.hour();
  expect(tab.view.redo).toBeUndefined();
  expect(await stored([tab.view.id, 'undo'])).toHaveLength(1);
});

test('one run of typing is one step, even across a new worker, and the next run is another', async () => {
  const tab = await openTab();
  await tab.play(rename('F'), 'one');
  await tab.replaceWorker();
  await tab.play(rename('Fen'), 'one');
  await tab.play(rename('Fens'), 'two');
  await tab.play({ type: 'undo' });
  expect(tab.view.campaign.name).toBe('Fen');
  await tab.play({ type: 'undo' });
  expect(tab.view).toMatchObject({ campaign: { name: 'My campaign' }, undo: undefined });
});

test('a damaged step is refused, and changes nothing', async () => {
  const earlier = await openTab();
  await earlier.hour();
  await write([{ key: keys.undo(earlier.view.id, 0), value: { records: [{ kind: 'party', id: '0', record: 7 }] } }]);
  const tab = await openTab();
  expect(await tab.send(tab.command({ type: 'undo' }))).toMatchObject({ message: expect.stringContaining('damaged') });
  expect(tab.view.party.clock).toBe(7 * 60);
});

test('a hex’s entries are read a page at a time, unsaved ones included', async () => {
  const tab = await openTab();
  for (const text of 'abcde') await tab.note(text);
  const saved = await SavedCampaign.open(tab.view.id);
  const [{ value }] = await stored([saved.id, 'log']);
  fillDisk();
  await saved.commit({ command: 'f', name: 'note', changes: [], events: value.events });
  expect(await entriesAbout(saved.store, '5050')).toEqual([0, 1, 2, 3, 4, 5]);
  expect(await entriesAbout(saved.store, '5050', undefined, 2)).toEqual([4, 5]);
  expect(await entriesAbout(saved.store, '5050', 4, 3)).toEqual([1, 2, 3]);
  expect(await entriesAbout(saved.store, '5051', 4, 3)).toEqual([]);
});

test('a step keeps what changed, so a long note that is edited a little costs little', async () => {
  const tab = await openTab();
  const notes = (count: number) => `${'A ford and a mill. '.repeat(2000)}${'Geese. '.repeat(count)}`;
  for (let count = 0; count < 20; count++)
    await tab.play({ type: 'editWorksheet', hex: '5050', fields: { notes: notes(count) } });
  expect(JSON.stringify(await stored([tab.view.id, 'undo'])).length).toBeLessThan(notes(0).length / 4);
  for (let count = 0; count < 10; count++) await tab.play({ type: 'undo' });
  await tab.play({ type: 'redo' });
  expect(tab.view.hex.notes).toBe(notes(10));
});
