import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { runMaintenance } from '../../src/storage/backups/maintenance';
import { migrateCampaign } from '../../src/storage/backups/migrate-campaign';
import { readKeys, write } from '../../src/storage/database';
import { getFile } from '../../src/storage/files';
import { FORMAT } from '../../src/storage/head';
import { keys } from '../../src/storage/keys';
import { amendingEntries, entriesAbout, readLog } from '../../src/storage/log';
import { MIGRATIONS } from '../../src/storage/migrations';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { createApi } from '../../src/worker/api';
import { contents, fillDisk, openTab, stored } from './tab';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

const ENTRIES = JSON.parse(fixture('format-1.json').toString(), (_, value) =>
  value?.arrayBuffer ? Uint8Array.from(Buffer.from(value.arrayBuffer, 'base64')).buffer : value,
);

const inArea = (area: string) => ENTRIES.filter(({ key }) => key[0] !== '' && key[1] === area);
const [
  {
    key: [ID],
    value: HEAD,
  },
] = inArea('head');

/** Records by kind and id, from entries of format 1. */
function oldRecords(entries) {
  return new Map(
    entries.flatMap(({ key: [area, kind, id], value }) => {
      if (area === 'hexes') return Object.entries(value).map(([label, hex]) => [`hex ${label}`, hex]);
      return area === 'record' ? [[`${kind} ${id}`, value]] : [];
    }),
  );
}

const liveRecords = () => oldRecords(ENTRIES.map(({ key, value }) => ({ key: key.slice(1), value })));

/** Every word and number in a value. What the players are told is left out, as a migration may make it say less. */
function facts(value): unknown[] {
  if (typeof value !== 'object' || value === null) return value === undefined ? [] : [value];
  return Object.entries(value).flatMap(([name, inner]) => (name === 'players' ? [] : facts(inner)));
}

async function loaded(id: string) {
  const saved = await SavedCampaign.open(id);
  await saved.readAll();
  return saved;
}

/** Each old record is there with all its facts, but for what has moved from a party to records of its own. */
async function expectRecords(id: string, old) {
  const { records, damaged } = await loaded(id);
  expect(damaged).toEqual([]);
  const oldKinds = [
    'campaign',
    'rules',
    'calendar',
    'picture',
    'party',
    'card',
    'hex',
    'drawing',
    'region',
    'path',
    'table',
  ];
  const present = new Map(oldKinds.flatMap((kind) => [...records[kind]].map(([id, it]) => [`${kind} ${id}`, it])));
  expect([...present.keys()].sort()).toEqual([...old.keys()].sort());
  for (const [name, { lazybones, weather, ...record }] of old) {
    const kept = new Set(facts(present.get(name)));
    expect(
      facts(record).filter((fact) => !kept.has(fact)),
      name,
    ).toEqual([]);
    if (!name.startsWith('party')) continue;
    expect(present.get(name)).toMatchObject({ hex: record.hex, clock: record.clock });
    expect(records.tray.get(record.id)).toMatchObject(lazybones);
    if (weather?.text) expect(records.weather.has(String(weather.day))).toBe(true);
  }
  expect([...records.tray.keys()].sort()).toEqual([...records.party.keys()].sort());
  const weathers = [...old].flatMap(([name, { weather }]) =>
    name.startsWith('party') && weather?.text ? weather : [],
  );
  for (const [day, { text }] of records.weather)
    expect(weathers).toContainEqual(expect.objectContaining({ day: Number(day), text }));
}

async function asStored() {
  await write(ENTRIES);
  return openTab();
}

async function asBackup() {
  return (await openTab()).restore(new Blob([fixture('format-1.hexwatch')]));
}

async function asExportedUnopened() {
  const tab = await openTab();
  await write(ENTRIES);
  return tab.restore((await tab.api.ask('exportCampaign', { id: ID })).blob);
}

describe.each([
  ['stored entries', asStored],
  ['a backup', asBackup],
  ['an export made before it was first opened', asExportedUnopened],
])('format 1, as %s', (_, open) => {
  test('opens with every record, log entry and picture', async () => {
    const saved = await loaded((await open()).view.id);
    await expectRecords(saved.id, liveRecords());
    const log = await readLog(saved.store, 0, saved.head.logLength);
    const withoutPlayers = (entry) => ({ ...entry, events: entry.events.map(({ players, ...event }) => event) });
    expect(log).toMatchObject(inArea('log').map(({ value }) => withoutPlayers(value)));
    for (const label of saved.records.hex.keys()) {
      const pointers = inArea('hex-log').filter(({ key }) => key[2] === label);
      expect(await entriesAbout(saved.store, label)).toEqual(pointers.map(({ value }) => value));
    }
    expect(await amendingEntries(saved.store)).toEqual(inArea('amendment').map(({ value }) => value));
    const picture = await getFile(saved, saved.records.picture.get('').file);
    expect(new Uint8Array(picture)).toEqual(new Uint8Array(inArea('file')[0].value));
    expect(saved.damaged).toEqual([]);
  });

  test('takes each step of Undo and Redo to where format 1 did, and plays on', async () => {
    const tab = await open();
    const old = liveRecords();
    const steps = inArea('undo').map(({ value }) => structuredClone(value.records));
    async function take(type: 'undo' | 'redo', index: number) {
      expect(await tab.play({ type })).toMatchObject({ name: HEAD.steps[index] });
      for (const change of steps[index]) {
        const name = `${change.kind} ${change.id}`;
        const { record } = change;
        change.record = old.get(name);
        if (record) old.set(name, record);
        else old.delete(name);
      }
      await expectRecords(tab.view.id, old);
    }
    for (let index = HEAD.done - 1; index >= 0; index--) await take('undo', index);
    expect(tab.view).toMatchObject({ undo: undefined, party: { clock: 6 * 60 } });
    for (const index of HEAD.steps.keys()) await take('redo', index);
    await tab.play({ type: 'lazybones' });
    expect(tab.view).toMatchObject({ damaged: [], notSaved: undefined });
  });
});

test.each([
  ['after', asStored],
  ['before', () => openTab().then((tab) => write(ENTRIES).then(() => tab))],
])('a restore point of format 1 opens %s its campaign is migrated', async (_, open) => {
  const tab = await open();
  const {
    points: [{ at, logLength }],
  } = await tab.api.ask('restorePoints', { id: ID });
  const copy = await tab.store({ type: 'copyPoint', campaign: ID, at });
  const slice = ENTRIES.find(({ key }) => key[3] === 'slices').value;
  await expectRecords(
    copy,
    oldRecords(
      slice
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ),
  );
  expect(await readLog((await loaded(copy)).store, 0, 1000)).toHaveLength(logLength);
});

test('every step of migration changes something in the fixtures of an earlier format', async () => {
  const parts = MIGRATIONS.flatMap((step) =>
    ['record', 'event'].flatMap((part) => (step[part] ? vi.spyOn(step, part) : [])),
  );
  await asStored();
  expect(Math.max(...MIGRATIONS.map(({ format }) => format))).toBe(FORMAT);
  for (const { mock } of parts) {
    const changed = mock.calls.some(
      ([given], call) => JSON.stringify([mock.results[call].value].flat()) !== JSON.stringify([given]),
    );
    expect(changed).toBe(true);
  }
});

test('every file of steps is in the list', async () => {
  const modules = Object.values(import.meta.glob('../../src/storage/migrations/*.ts', { eager: true }));
  const steps = modules.flatMap((module) => Object.values(module)).filter((value) => value?.format);
  expect(new Set(MIGRATIONS)).toEqual(new Set(steps));
});

test('the migration keeps a backup that is the file which format 1 would have exported', async () => {
  const tab = await asStored();
  const { updates } = await tab.api.ask('restorePoints', { id: ID });
  expect(updates).toHaveLength(1);
  const file = await tab.api.ask('migrationBackup', { id: ID, at: updates[0] });
  const lines = (text: string) =>
    text
      .replace(/"exportedAt":"[^"]*"/, '')
      .split('\n')
      .sort();
  expect(lines(await file.text())).toEqual(lines(fixture('format-1.hexwatch').toString()));
});

test('a log of several batches is migrated and backed up whole, and its old pointers go afterwards', async () => {
  const [{ value: first }] = inArea('log');
  const numbers = Array.from({ length: 1234 }, (_, number) => number);
  await write([
    ...ENTRIES,
    ...numbers.map((number) => ({ key: keys.log(ID, number), value: { ...first, number } })),
    ...numbers.map((number) => ({ key: [ID, 'hex-log', '0101', number], value: number })),
    { key: keys.head(ID), value: { ...HEAD, logLength: numbers.length } },
  ]);
  const tab = await openTab(ID);
  const saved = await loaded(ID);
  expect((await readLog(saved.store, 0, numbers.length)).map(({ number }) => number)).toEqual(numbers);
  const { updates } = await tab.api.ask('restorePoints', { id: ID });
  const backup = await (await tab.api.ask('migrationBackup', { id: ID, at: updates[0] })).text();
  expect(backup.match(/^\{"key":\["log",/gm)).toHaveLength(numbers.length);
  await runMaintenance(saved, async () => {});
  expect(await readKeys([ID, 'hex-log'])).toEqual([]);
});

test('on a full disk the migration says so and changes nothing, and works once there is room', async () => {
  await write(ENTRIES);
  const before = await stored();
  for (const most of [0, 1, 20, 80]) {
    let room = most;
    const freeSpace = fillDisk(() => room-- <= 0);
    await expect(createApi().open()).rejects.toThrow('too full to update');
    freeSpace();
    expect(await stored()).toEqual(before);
  }
  await expectRecords((await openTab()).view.id, liveRecords());
});

test('what an older tab saves during the migration is kept', async () => {
  await write(ENTRIES);
  const campaign = { ...liveRecords().get('campaign '), name: 'Renamed meanwhile' };
  await migrateCampaign(ID, async (share) => {
    if (share === 0) return;
    await write([
      { key: keys.head(ID), value: { ...HEAD, revision: HEAD.revision + 1 } },
      { key: keys.record(ID, 'campaign', ''), value: campaign },
    ]);
  });
  expect((await openTab()).view.campaign.name).toBe('Renamed meanwhile');
});

test('two tabs that open it at once migrate it once', async () => {
  await write(ENTRIES);
  await Promise.all([openTab(), openTab()]);
  expect(await stored(keys.migrationBackup(ID))).toHaveLength(1);
  await expectRecords(ID, liveRecords());
});

test.each([
  ['unreadable', 'scrambled'],
  ['endless in its log', { ...HEAD, logLength: 4e9 }],
])('with a head that is %s, the records are still migrated, once', async (_, value) => {
  await write([...ENTRIES, { key: keys.head(ID), value }]);
  expect((await openTab()).view.damaged).toEqual(['the undo history']);
  const migrated = await contents(ID);
  const tab = await openTab();
  expect(await contents(ID)).toEqual(migrated);
  await tab.hour();
  expect((await loaded(ID)).records.tray.size).toBe(tab.view.parties);
});
