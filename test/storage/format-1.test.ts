import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { write } from '../../src/storage/database';
import { getFile } from '../../src/storage/files';
import { amendingEntries, entriesAbout, readLog } from '../../src/storage/log';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { openTab } from './tab';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

const ENTRIES = JSON.parse(fixture('format-1.json').toString(), (_, value) =>
  value?.arrayBuffer ? Uint8Array.from(Buffer.from(value.arrayBuffer, 'base64')).buffer : value,
);

const inArea = (area: string) => ENTRIES.filter(({ key }) => key[0] !== '' && key[1] === area);

async function asStored() {
  await write(ENTRIES);
  return openTab();
}

async function asBackup() {
  return (await openTab()).restore(new Blob([fixture('format-1.hexwatch')]));
}

describe.each([
  ['stored entries', asStored],
  ['a backup', asBackup],
])('format 1, as %s', (_, open) => {
  test('opens with every record, log entry and picture', async () => {
    const saved = await SavedCampaign.open((await open()).view.id);
    await saved.readAll();
    for (const { key, value } of inArea('record')) expect(saved.records[key[2]].get(key[3])).toMatchObject(value);
    const hexes = Object.assign({}, ...inArea('hexes').map(({ value }) => value));
    expect(Object.fromEntries(saved.records.hex)).toMatchObject(hexes);
    expect(await readLog(saved.store, 0, saved.head.logLength)).toMatchObject(inArea('log').map(({ value }) => value));
    for (const label of Object.keys(hexes)) {
      const pointers = inArea('hex-log').filter(({ key }) => key[2] === label);
      expect(await entriesAbout(saved.store, label)).toEqual(pointers.map(({ value }) => value));
    }
    expect(await amendingEntries(saved.store)).toEqual(inArea('amendment').map(({ value }) => value));
    const picture = await getFile(saved, saved.records.picture.get('').file);
    expect(new Uint8Array(picture)).toEqual(new Uint8Array(inArea('file')[0].value));
    expect(saved.damaged).toEqual([]);
  });

  test('undoes and redoes every step, and plays on', async () => {
    const tab = await open();
    const [{ value: head }] = inArea('head');
    const { party } = tab.view;
    for (let step = 0; step < head.done; step++) await tab.play({ type: 'undo' });
    expect(tab.view).toMatchObject({ undo: undefined, party: { clock: 6 * 60 } });
    for (let step = 0; step < head.done; step++) await tab.play({ type: 'redo' });
    expect(tab.view.party).toEqual(party);
    await tab.play({ type: 'redo' });
    await tab.play({ type: 'continue' });
    expect(tab.view).toMatchObject({ damaged: [], notSaved: undefined });
  });
});

test('a restore point of format 1 opens', async () => {
  const tab = await asStored();
  const [{ at, hex }] = await tab.api.ask('restorePoints', { id: tab.view.id });
  const copy = await openTab((await tab.api.ask('copyPoint', { id: tab.view.id, at })).id);
  await copy.warmUp();
  expect(copy.view).toMatchObject({ party: { hex }, damaged: [] });
});
