import { expect, test, vi } from 'vitest';
import { runMaintenance } from '../../src/storage/backups/maintenance';
import { listPoints, pointsToKeep, takePoint } from '../../src/storage/backups/restore-points';
import { write } from '../../src/storage/database';
import { keys } from '../../src/storage/keys';
import { entriesAbout, logBackwards } from '../../src/storage/log';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { contents, fillDisk, notesIn, openTab, stored } from './tab';

const HOUR = 3_600_000;
const WEEK = 168;
const noWait = async () => {};

async function loaded(id: string) {
  const saved = await SavedCampaign.open(id);
  await saved.readAll();
  return saved;
}

async function maintainAfter(hours: number, id: string) {
  vi.setSystemTime(Date.now() + hours * HOUR);
  await runMaintenance(await loaded(id), noWait);
}

const records = async (id: string) => (await contents(id)).filter(({ key }) => ['record', 'hexes'].includes(key[0]));

test('a point is taken once the table falls quiet, and not while it is busy', async () => {
  const tab = await openTab();
  for (let tap = 0; tap < 10; tap++) {
    await tab.hour();
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(await stored(keys.allPoints())).toEqual([]);
  await vi.advanceTimersByTimeAsync(5000);
  await vi.waitFor(async () => expect(await listPoints(tab.view.id)).toMatchObject([{ revision: 11 }]), 30_000);
});

test('points are half an hour apart, need a change, and number five at most', async () => {
  const tab = await openTab();
  const { id } = tab.view;
  await tab.hour();
  await maintainAfter(0, id);
  await maintainAfter(1, id);
  expect(await listPoints(id)).toHaveLength(1);
  for (let quarter = 0; quarter < 5; quarter++) {
    await tab.hour();
    await maintainAfter(0.25, id);
  }
  expect(await listPoints(id)).toHaveLength(4);
  for (let week = 0; week < 4; week++) {
    await tab.hour();
    await maintainAfter(WEEK, id);
  }
  const points = await listPoints(id);
  expect(points).toHaveLength(5);
  expect(await stored(keys.pointSlice(id))).toHaveLength(points.reduce((sum, { slices }) => sum + slices, 0));
});

test('one long evening does not push out the evenings before it', () => {
  const keep = (hours: number[]) => pointsToKeep(hours.map((it) => it * HOUR)).map((it) => it / HOUR);
  expect(keep([0, 168, 336, 337, 338, 339])).toEqual([0, 168, 336, 338, 339]);
  expect(keep([0, 168, 336, 504, 672, 673])).toEqual([168, 336, 504, 672, 673]);
});

test('a copy is the campaign as it stood, though play went on while the point was written', async () => {
  const tab = await openTab({ begin: 'sample' });
  const { id } = tab.view;
  await tab.note('Stands');
  await tab.note('Undone then');
  await tab.play({ type: 'undo' });
  const then = await records(id);
  await takePoint(await loaded(id), async () => {
    await tab.play({ type: tab.view.redo ? 'redo' : 'lazybones' });
  });
  while (tab.view.undo) await tab.play({ type: 'undo' });
  const original = await contents(id);

  const [{ at }] = await listPoints(id);
  const copy = await openTab(await tab.store({ type: 'copyPoint', campaign: id, at }));
  expect(await records(copy.view.id)).toEqual(then);
  await copy.note('Onward');
  expect(await notesIn(copy.view.id)).toEqual(['Stands', 'Onward']);
  expect(await contents(id)).toEqual(original);
});

test('on a full disk the points are deleted to save a tap, but not to save a point', async () => {
  const tab = await openTab();
  const { id } = tab.view;
  await tab.hour();
  await maintainAfter(0, id);
  await tab.hour();
  const mend = fillDisk();
  await expect(maintainAfter(1, id)).rejects.toThrow();
  expect(await listPoints(id)).toHaveLength(1);
  mend();

  const deletes = vi.spyOn(IDBObjectStore.prototype, 'delete');
  fillDisk(() => deletes.mock.calls.length === 0);
  await tab.note('Fits now');
  expect(tab.view.notSaved).toBeUndefined();
  expect(await stored(keys.allPoints())).toEqual([]);
});

test('a point deleted half written is never listed', async () => {
  const { view } = await openTab({ begin: 'sample' });
  let waits = 0;
  await takePoint(await loaded(view.id), async () => {
    if (++waits === 2) await write([], { erase: [keys.allPoints()] });
  });
  expect(await stored(keys.allPoints())).toEqual([]);
});

test('a picture is dropped only when nothing could bring it back', async () => {
  const tab = await openTab();
  const { id } = tab.view;
  const add = () => tab.store({ type: 'storeFile', file: new Blob(['bytes']) });
  const [, replaced, present] = [await add(), await add(), await add()];
  for (const file of [replaced, present]) {
    const picture = { file, type: 'image/png', x: 0, y: 0, width: 1, height: 1, opacity: 1 };
    await tab.play({ type: 'setPicture', picture });
  }
  await maintainAfter(WEEK, id);
  expect((await stored(keys.file(id))).map(({ key }) => key[2])).toEqual([replaced, present].sort());
});

test('with the device’s clock put back, the newest points are the ones kept', async () => {
  const tab = await openTab();
  for (const hours of [WEEK, WEEK, WEEK, WEEK, WEEK, -52 * WEEK, WEEK]) {
    await tab.hour();
    await maintainAfter(hours, tab.view.id);
  }
  expect((await listPoints(tab.view.id)).map(({ revision }) => revision)).toEqual([4, 5, 6, 7, 8]);
});

test('maintenance packs the older log into pages, which read, undo and copy as before', async () => {
  const tab = await openTab();
  const { id } = tab.view;
  const texts = Array.from({ length: 205 }, (_, number) => `Note ${number}`);
  for (const text of texts) await tab.note(text);
  await maintainAfter(0, id);
  expect([(await stored(keys.logPage(id))).length, (await stored(keys.log(id))).length]).toEqual([2, 5]);
  for (let step = 0; step < 7; step++) await tab.play({ type: 'undo' });
  expect(await notesIn(id)).toEqual(texts.slice(0, -7));

  const { store } = await loaded(id);
  const numbers = [];
  for await (const entries of logBackwards(store, 205)) numbers.push(...entries.map(({ number }) => number));
  expect(numbers.reverse()).toEqual([...texts.keys()]);
  expect(await entriesAbout(store, '5050')).toEqual([...texts.keys()]);
  const [{ at }] = await listPoints(id);
  expect(await notesIn(await tab.store({ type: 'copyPoint', campaign: id, at }))).toEqual(texts);
});

test('after a damaged head, a new point still counts as the newest', async () => {
  const first = await openTab();
  const { id } = first.view;
  for (let hour = 0; hour < 3; hour++) await first.hour();
  await maintainAfter(0, id);
  await write([{ key: keys.head(id), value: 'scrambled' }]);
  await (await openTab()).note('Later');
  await maintainAfter(1, id);
  expect((await listPoints(id)).map(({ at }) => at)).toEqual([Date.now() - HOUR, Date.now()]);
});
