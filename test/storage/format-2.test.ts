import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { factsSchema } from '../../src/core/records/facts-schema';
import { KINDS } from '../../src/core/records/kinds';
import { eventSchema } from '../../src/core/records/log';
import { write } from '../../src/storage/database';
import { getFile } from '../../src/storage/files';
import { keys } from '../../src/storage/keys';
import { SavedCampaign } from '../../src/storage/saved-campaign';
import { device } from './merge/devices';
import { textOf } from './tab';

// The fixtures never change. If a migration moves a field, change where these tests look, and not what they expect.

const FIXTURES = new URL('../fixtures/', import.meta.url);
const fixture = (name: string) => readFileSync(new URL(name, FIXTURES));

const entriesIn = (name: string) =>
  JSON.parse(fixture(name).toString(), (_, value) =>
    value?.arrayBuffer ? Uint8Array.from(Buffer.from(value.arrayBuffer, 'base64')).buffer : value,
  );

const ID = 'fen2laptop';
const ENTRIES = entriesIn('format-2.json');
const BACKUP = new Blob([fixture('format-2.hexwatch')]);

const valuesIn = (area: string) =>
  ENTRIES.filter(({ key }) => key[0] === ID && key[1] === area).map(({ value }) => value);
const LOG = [...valuesIn('archive').flatMap(Object.values), ...valuesIn('log')];

/** Every word and number in a value, wherever it is kept. */
const leaves = (value): unknown[] =>
  value && typeof value === 'object' ? Object.values(value).flatMap(leaves) : [value];

async function opened(id?: string) {
  const tab = await device(id);
  await tab.warmUp();
  expect(tab.view.damaged).toEqual([]);
  return tab;
}

async function asStored() {
  await write(ENTRIES);
  return opened();
}

async function asBackup() {
  return opened(await (await device()).store({ type: 'restoreBackup', file: BACKUP }));
}

const named = (records, name: string) => Object.values(records).find((it) => (it.name ?? it.title) === name);

const notesOf = async (tab) =>
  (await tab.lines()).filter(({ event, lapsed }) => event.kind === 'note' && !lapsed).map(({ event }) => event.text);

const NOTES = ['Owe [[Mab]] two coins.', 'The ferry will sink.'];
const PHONE_NOTE = 'From the phone, at [[50.52]].';

test('the fixtures hold every kind of record, event and fact, and every stored key', () => {
  const names = readdirSync(FIXTURES).filter((name) => /^format-\d+\.json$/.test(name));
  const entries = names.flatMap(entriesIn);
  const events = entries
    .flatMap(({ key, value }) => (key[1] === 'archive' ? Object.values(value) : key[1] === 'log' ? value : []))
    .flatMap((entry) => entry.events);
  const missing = (wanted, held) => wanted.filter((it) => !held.includes(it));

  const kinds = entries.map(({ key }) => (key[1] === 'hexes' ? 'hex' : key[1] === 'record' && key[2]));
  expect(missing(KINDS, kinds)).toEqual([]);
  const [eventKinds, factKinds] = [events.map(({ kind }) => kind), events.map(({ facts }) => facts?.kind)];
  expect(missing(eventSchema.entries.kind.options, eventKinds)).toEqual([]);
  const everyFact = factsSchema.options.map((option) => option.entries.kind.literal);
  expect(missing(everyFact, factKinds)).toEqual([]);
  // Without its arguments, a key has only its fixed parts.
  const isHeld = (shape) =>
    entries.some(({ key }) => shape.every((part, at) => part === undefined || part === key[at]));
  expect(Object.keys(keys).filter((name) => !isHeld(keys[name]()))).toEqual([]);
});

describe.each([
  ['stored entries', asStored],
  ['a backup', asBackup],
])('format 2, as %s', (_, open) => {
  test('keeps every word and number of its records and its log', async () => {
    const tab = await open();
    const kept = new Set(leaves(await tab.records()));
    expect(leaves([valuesIn('record'), valuesIn('hexes')]).filter((it) => !kept.has(it))).toEqual([]);
    const log = await tab.log();
    expect(log).toHaveLength(LOG.length);
    for (const { number, events } of LOG) expect(leaves(log[number])).toEqual(expect.arrayContaining(leaves(events)));
  });

  test('has its land, notebook, procedure, parties and picture', async () => {
    const tab = await open();
    const { hex, page, table, party, region, weather } = await tab.records();
    expect(tab.view.campaign).toMatchObject({ name: 'Format 2 – “every feature” 🐉', labelStyle: 'dotted' });
    expect(region[hex['5051'].region].name).toBe('The Levels');
    expect(hex['5051'].notes).toMatch(/^Herons nest here\.\s+Referee:.*Muddy\.$/s);
    expect(hex['5052']).toMatchObject({
      terrain: 'Fen',
      minutesExplored: 60,
      features: [
        { name: 'Barrow', notes: 'A wight.', concealment: 9, status: 'hidden' },
        { name: 'Hut', status: 'found', own: true, ticked: true },
      ],
    });
    expect(named(page, 'Mab')).toMatchObject({ shared: true, formerTitles: ['Ferrywoman'] });
    expect(named(table, 'Omens').rows[0]).toMatchObject({ low: 1, high: 3, text: 'd4 crows' });
    expect(named(tab.view.rules.checks, 'Omen')).toMatchObject({ when: { every: 60 }, during: ['Fish'], sides: 4 });
    expect(weather[1].text).toBe('Raining frogs');
    expect(tab.view.party).toMatchObject({ name: 'Lanterns', hex: '5051', clock: 52 * 60, names: ['Ysolde'] });
    expect(named(party, 'Strays')).toMatchObject({ hex: '5151', believed: '5051' });

    const saved = await SavedCampaign.open(tab.view.id);
    await saved.readAll();
    const picture = await getFile(saved, saved.records.picture.get('').file);
    expect(new Uint8Array(picture)).toEqual(new Uint8Array(valuesIn('file')[0]));
  });

  test('reads its log with each amendment and mark, and gives the players only what they may know', async () => {
    const tab = await open();
    expect(await notesOf(tab)).toEqual([...NOTES, PHONE_NOTE]);
    const lapsed = (await tab.lines()).filter((line) => line.lapsed);
    expect(lapsed).toMatchObject([
      { lapsed: 'overruled', event: { title: '+1 turn' } },
      { lapsed: 'undone', event: { text: 'Taken back.' } },
    ]);
    const handout = JSON.stringify(await tab.api.ask('handout', {}));
    for (const known of ['Poles the ferry', 'Three eel-catchers', 'On stilts', 'two coins'])
      expect(handout).toContain(known);
    expect(handout).not.toMatch(/witch|wight|A key lies|will sink|Raining frogs|Muddy/i);
  });

  test('undoes every step, the merge among them, redoes them, and plays on', async () => {
    const tab = await open();
    const before = await tab.shared();
    const steps = ['editing 50.51', '+1 turn', 'the merge', 'saving a favourite', 'adding Wight'];
    for (const name of steps.toReversed()) expect(await tab.play({ type: 'undo' })).toMatchObject({ name });
    const { hex, page } = await tab.records();
    expect([hex['5051'].notes, named(page, 'Wight'), await notesOf(tab)]).toEqual(['', undefined, NOTES]);
    expect(tab.view).toMatchObject({ undo: undefined, party: { clock: 51 * 60 } });
    expect(tab.view.campaign.favourites).toEqual([{ name: 'Morale', notation: '2d6' }]);

    for (const _ of steps) await tab.play({ type: 'redo' });
    expect(await tab.shared()).toEqual(before);
    await tab.play({ type: 'redo' });
    expect((await notesOf(tab)).at(-1)).toBe('Taken back.');
    await tab.play({ type: 'lazybones' });
    await tab.play({ type: 'switchParty', id: named((await tab.records()).party, 'Strays').id });
    await tab.play({ type: 'continue' });
    expect(tab.view).toMatchObject({ damaged: [], notSaved: undefined });
  });

  test('finds nothing new in its own backup, and merges with a copy of that which has moved on', async () => {
    const [tab, other] = [await open(), await asBackup()];
    expect(await tab.preview(BACKUP)).toMatchObject({ summary: '', questions: [] });
    await tab.edit('5052', { name: 'Eel Fen' });
    await other.edit('5052', { notes: 'Midges.' });
    await other.note('Later');
    expect((await tab.merge(await other.backup())).questions).toEqual([]);
    expect((await tab.records()).hex['5052']).toMatchObject({ name: 'Eel Fen', notes: 'Midges.', minutesExplored: 60 });
    expect(await notesOf(tab)).toEqual([...NOTES, PHONE_NOTE, 'Later']);
  });
});

test('a restore point of format 2 opens as the campaign was before its merge', async () => {
  const tab = await asStored();
  const { points } = await tab.api.ask('restorePoints', { id: ID });
  const copy = await opened(await tab.store({ type: 'copyPoint', campaign: ID, at: points[0].at }));
  expect((await copy.records()).hex['5051'].notes).toBe('Muddy.');
  expect(copy.view.party.clock).toBe(51 * 60 + 10);
  expect(await notesOf(copy)).toEqual(NOTES);
  expect((await copy.lines()).filter(({ lapsed }) => lapsed)).toEqual([]);
});

test('what was set aside, and the backup that an earlier migration kept, are still there', async () => {
  const tab = await asStored();
  expect(await textOf(await tab.backup())).toContain('"scrambled"');
  const { updates } = await tab.api.ask('restorePoints', { id: 'migrated' });
  const file = await tab.api.ask('migrationBackup', { id: 'migrated', at: updates[0] });
  expect((await tab.restore(file)).view.campaign.name).toBe('Migrated');
});
