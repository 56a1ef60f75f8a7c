import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openPart } from '../../../src/core/common/words';
import { keys } from '../../../src/storage/keys';
import { contents, fillDisk, notesIn, stored, textOf } from '../tab';
import { device } from './devices';
import { exchange, HOME, hexOf, pair } from './pair';

const pageOf = async (tab) => Object.values((await tab.records()).page)[0];
const feature = (fields, id) => ({ type: 'editFeature', hex: HOME, id, fields });

test('changes to two fields of one hex, and to two features, all stand', async () => {
  const [laptop, phone] = await pair({ type: 'addFeature', hex: HOME }, { type: 'addFeature', hex: HOME });
  const [first, second] = (await hexOf(laptop)).features;
  await laptop.edit(HOME, { name: 'Heron Wood' });
  await laptop.play(feature({ name: 'Well' }, first.id));
  await laptop.edit('0707', { terrain: 'Hills' });
  await laptop.play({ type: 'addTable', name: 'Omens' });
  await phone.edit(HOME, { notes: 'Muddy' });
  await phone.play(feature({ name: 'Cairn' }, second.id));
  await phone.edit('0707', { notes: 'New on both' });
  for (const _ of [1, 2]) {
    await phone.hour();
    await phone.play({ type: 'endEvening' });
  }
  const { summary, questions } = await exchange(phone, laptop);
  expect(summary).toBe('2 hexes and 1 table changed there; 2 evenings played here');
  expect(questions).toEqual([]);
  expect(await hexOf(laptop)).toMatchObject({
    name: 'Heron Wood',
    notes: 'Muddy',
    features: [{ name: 'Well' }, { name: 'Cairn' }],
  });
  expect(await hexOf(laptop, '0707')).toMatchObject({ terrain: 'Hills', notes: 'New on both' });
});

test('things made at the same moment on two copies get different ids, and keep their words', async () => {
  const [laptop, phone] = await pair();
  for (const tab of [laptop, phone]) {
    await tab.play({ type: 'addFeature', hex: HOME });
    await tab.play({ type: 'addPage', title: 'Rumours', text: tab.view.id });
    await tab.note(tab.view.id);
    await tab.play({ type: 'addParty' });
    await tab.play({ type: 'addTable', name: 'Omens' });
    await tab.play({ type: 'addRows', name: 'Omens', lines: tab === laptop ? 'Crows' : 'Comets' });
  }
  await exchange(laptop, phone);
  const { party, table } = await laptop.records();
  expect(
    Object.values(party)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Party 2', 'Party 2 (2)', 'The party']);
  expect(table.omens.rows).toMatchObject([{ text: expect.stringMatching(/^Comets.*another device:\nCrows$/s) }]);
  expect((await hexOf(laptop)).features).toHaveLength(2);
  expect(
    Object.values((await laptop.records()).page)
      .map(({ title }) => title)
      .sort(),
  ).toEqual(['Rumours', 'Rumours (2)']);
  expect((await laptop.lines()).filter(({ event, lapsed }) => event.kind === 'note' && !lapsed)).toHaveLength(2);
});

test('a text changed on both keeps both versions, and shows the players no secret of either', async () => {
  const [laptop, phone] = await pair({ type: 'addPage', title: 'Mab', text: 'A ferrywoman. She is a witch.' });
  const { id } = await pageOf(laptop);
  await laptop.play({ type: 'editPage', id, text: 'A ferrywoman. Referee: She is a witch.' });
  await phone.play({ type: 'editPage', id, text: 'A cheerful ferrywoman. She is a witch.' });
  const { remarks } = await exchange(laptop, phone);
  const { text } = await pageOf(phone);
  expect(text).toContain('A ferrywoman. Referee: She is a witch.');
  expect(text).toContain('Also written, on another device:\nA cheerful ferrywoman.');
  expect(openPart(text)).toBe('A ferrywoman.');
  expect(remarks).toEqual([expect.stringContaining('both versions')]);
});

test('a page shared on one device is private again if the other rewrote it in private', async () => {
  const [laptop, phone] = await pair({ type: 'addPage', title: 'Mab', text: 'A ferrywoman.' });
  const { id } = await pageOf(laptop);
  await phone.play({ type: 'sharePage', id, shared: true });
  await laptop.play({ type: 'editPage', id, text: 'She is the murderer.' });
  await exchange(phone, laptop);
  expect(await pageOf(phone)).toEqual({ id, title: 'Mab', text: 'She is the murderer.' });
});

test('a site that one device restocked stays hidden, though the other cleared it', async () => {
  const [laptop] = await pair({ type: 'addFeature', hex: HOME });
  const [{ id }] = (await hexOf(laptop)).features;
  await laptop.play(feature({ status: 'found' }, id));
  const phone = await laptop.copy();
  await phone.play(feature({ status: 'cleared' }, id));
  await laptop.play(feature({ status: 'hidden', name: 'A new lair' }, id));
  await exchange(phone, laptop);
  expect((await hexOf(phone)).features).toMatchObject([{ status: 'hidden', name: 'A new lair' }]);
});

test('weather that was typed stands against weather that was rolled', async () => {
  const [laptop, phone] = await pair({ type: 'editCalendar', fields: { weather: true } });
  await laptop.play({ type: 'editWeather', text: 'Raining frogs' });
  await phone.play({ type: 'rerollWeather' });
  await exchange(phone, laptop);
  expect(phone.view.weather).toBe('Raining frogs');
});

test('a name or a number changed on both is asked about, and the log keeps the other in private', async () => {
  const [laptop, phone] = await pair();
  await laptop.edit(HOME, { name: 'Heron Wood', n: 2 });
  await phone.edit(HOME, { name: 'Crow Wood', n: 5 });
  const { questions } = await exchange(laptop, phone, ({ about }) => (about.endsWith('name') ? 'theirs' : 'ours'));
  expect(questions.map(({ about, values }) => [about, values.ours, values.theirs]).sort()).toEqual([
    ['5050 Heron Wood: N', '2', '5'],
    ['5050 Heron Wood: name', 'Heron Wood', 'Crow Wood'],
  ]);
  expect(await hexOf(phone)).toMatchObject({ name: 'Crow Wood', n: 2 });
  const { event } = (await phone.lines()).at(-1);
  expect(event.text).toContain('kept “Crow Wood”, not “Heron Wood”');
  expect(event.players).toBeUndefined();
});

test('changes that cannot both hold are asked about as a whole', async () => {
  const [laptop, phone] = await pair();
  await laptop.play({ type: 'editRules', fields: { nightfall: 600 } });
  await phone.play({ type: 'editRules', fields: { dawn: 720 } });
  const { questions } = await exchange(laptop, phone);
  expect(questions.map(({ about }) => about)).toEqual(['The house rules']);
  expect(phone.view.rules).toMatchObject({ dawn: 360, nightfall: 600 });
});

test('a change that was undone is no change, whatever the clocks say', async () => {
  const [laptop, phone] = await pair();
  vi.setSystemTime('2001-01-01');
  await phone.play({ type: 'passTime', by: 'watch' });
  vi.setSystemTime('2090-01-01');
  await laptop.hour();
  await laptop.play({ type: 'undo' });
  expect((await exchange(laptop, phone)).questions).toEqual([]);
  expect(laptop.view.party.clock).toBe(10 * 60);
});

test('what one deleted goes, unless the other edited it or put it to use', async () => {
  const [laptop, phone] = await pair(
    { type: 'addFeature', hex: HOME },
    { type: 'addFeature', hex: HOME },
    { type: 'addTerrain', name: 'Fen', like: 'Swamp' },
    { type: 'addTable', name: 'Omens' },
    { type: 'addTable', name: 'Unused' },
    { type: 'addRegion' },
  );
  const { features } = await hexOf(laptop);
  const [region] = Object.keys((await laptop.records()).region);
  for (const { id } of features) await laptop.play({ type: 'removeFeature', hex: HOME, id });
  await laptop.play({ type: 'deleteTerrain', name: 'Fen' });
  for (const name of ['Omens', 'Unused']) await laptop.play({ type: 'deleteTable', name });
  await laptop.play({ type: 'removeRegion', id: region });
  await phone.play(feature({ notes: 'Haunted' }, features[1].id));
  await phone.edit('0707', { terrain: 'Fen', table: 'Omens' });
  await phone.play({ type: 'paint', hexes: ['0707'], paint: { layer: 'region', value: region } });
  await exchange(laptop, phone);
  const records = await laptop.records();
  expect(records.hex[HOME].features).toEqual([{ ...features[1], notes: 'Haunted' }]);
  expect([Object.keys(records.table), Object.keys(records.region)]).toEqual([['omens'], [region]]);
  expect(laptop.view.rules.terrains.map(({ name }) => name)).toContain('Fen');
});

test('when both played one party, the play that does not stand stays in the log, marked', async () => {
  const [laptop, phone] = await pair({ type: 'addSupply', preset: 'torches' });
  const [{ id, amount }] = laptop.view.party.supplies;
  await laptop.play({ type: 'editSupply', id, fields: { inUse: true } });
  await laptop.play({ type: 'passTime', by: 'hour' });
  await laptop.note('On the laptop');
  const overruled = (await laptop.lines()).filter(({ event }) => event.kind === 'passed');
  await phone.play({ type: 'passTime', by: 'watch' });
  const { questions } = await exchange(laptop, phone, ({ suggested }) => suggested);
  expect(questions).toMatchObject([
    { about: 'The party: place and clock', values: { ours: 'Day 1, 07:00, at 5050', theirs: 'Day 1, 10:00, at 5050' } },
  ]);
  expect(laptop.view.party).toMatchObject({ clock: 600, supplies: [{ amount, inUse: false }] });
  expect(laptop.view.card).toEqual(phone.view.card);
  const lines = await phone.lines();
  const passed = lines.filter(({ event }) => event.kind === 'passed');
  expect(passed.filter(({ lapsed }) => lapsed === 'overruled').map(({ event }) => event)).toEqual(
    overruled.map(({ event }) => event),
  );
  expect(passed.filter(({ lapsed }) => !lapsed)).toHaveLength(1);
  expect(lines.find(({ event }) => event.kind === 'note').lapsed).toBeUndefined();
});

test('two referees merge the evenings of their own parties with no question, and every recap is right', async () => {
  const [ann, bob] = await pair(
    { type: 'editWorksheet', hex: HOME, fields: { n: 0 } },
    { type: 'editCalendar', fields: { weather: true } },
    { type: 'addParty' },
    { type: 'endEvening' },
  );
  await ann.play({ type: 'switchParty', id: '0' });
  await ann.play({ type: 'editCampaign', fields: { ownTableDice: true } });
  const explore = async (tab, hours) => {
    await tab.play({ type: 'explore', hours });
    await tab.play({ type: 'lazybones' });
    await tab.play({ type: 'rerollWeather' });
    await tab.play({ type: 'endEvening' });
  };
  for (const _ of [1, 2]) {
    await explore(ann, 1);
    await explore(bob, 2);
    expect((await exchange(ann, bob)).questions).toEqual([]);
  }
  expect([ann.view.party.name, bob.view.party.name]).toEqual(['The party', 'Party 2']);
  expect([ann.view.campaign.ownTableDice, bob.view.campaign.ownTableDice]).toEqual([true, false]);
  expect((await hexOf(ann)).minutesExplored).toBe(6 * 60);
  const endings = (await ann.lines()).filter(({ event }) => event.kind === 'evening').slice(1);
  const recaps = await Promise.all(endings.map(({ entry }) => ann.api.ask('recap', { ending: entry })));
  expect(
    recaps.map(({ outings }) => outings.map(({ name, spent }) => `${name} ${spent.explore}`).join()).sort(),
  ).toEqual(['Party 2 120', 'Party 2 120', 'The party 60', 'The party 60']);
});

test('an Undo and an amendment reach the other device’s copy of an entry', async () => {
  const [laptop, phone] = await pair();
  for (const text of ['Kept', 'Undone']) await phone.note(text);
  await exchange(laptop, phone);
  await phone.play({ type: 'undo' });
  const [{ event }] = await laptop.lines();
  await laptop.play({ type: 'mendNote', subject: event.subject, text: 'Reworded', shared: false });
  await exchange(laptop, phone);
  expect((await phone.lines()).map(({ event, lapsed }) => [event.text, lapsed])).toEqual([
    ['Reworded', undefined],
    ['Undone', 'undone'],
  ]);
});

test('the map’s picture comes too', async () => {
  const [laptop, phone] = await pair();
  const file = await laptop.store({ type: 'storeFile', file: new Blob(['pixels']) });
  await laptop.play({
    type: 'setPicture',
    picture: { file, type: 'image/png', x: 0, y: 0, width: 9, height: 9, opacity: 1 },
  });
  await exchange(phone, laptop);
  const [{ value }] = await stored(keys.file(phone.view.id, file));
  expect(new TextDecoder().decode(value)).toBe('pixels');
});

/** Both logs cross a page of the archive, and the other device's entries go before this one's. */
async function diverged() {
  const first = await device({ begin: 'new' });
  await first.note('Shared');
  const second = await first.copy();
  for (let count = 0; count < 60; count++)
    await Promise.all([first.note(`First ${count}`), second.note(`Second ${count}`)]);
  await first.edit(HOME, { name: 'Heron Wood' });
  await second.edit(HOME, { notes: 'Muddy' });
  return { here: second, there: first, file: await first.backup() };
}

test('one Undo takes a merge back, Redo and a second merge each bring it again, and earlier steps still undo', async () => {
  const { here, there, file } = await diverged();
  const before = await here.shared();
  await here.merge(file);
  const after = await here.shared();
  expect(here.view.undo).toBe('the merge');
  await here.play({ type: 'undo' });
  expect(await here.shared()).toEqual(before);
  await here.play({ type: 'redo' });
  expect(await here.shared()).toEqual(after);
  await here.play({ type: 'undo' });
  for (const way of ['undo', 'undo']) await here.play({ type: way });
  expect((await notesIn(here.view.id)).at(-1)).toBe('Second 58');
  for (const way of ['redo', 'redo']) await here.play({ type: way });

  // Taking it back deleted nothing of the other device's.
  await there.merge(await here.backup());
  await here.merge(file);
  expect(await here.shared()).toEqual(after);
  expect(await there.shared()).toEqual(after);
});

test('a merge takes a restore point first, whose copy is the campaign as it was and can itself be merged', async () => {
  const { here, file } = await diverged();
  const before = await here.shared();
  await here.merge(file);
  const { points } = await here.api.ask('restorePoints', { id: here.view.id });
  const copy = await device(await here.store({ type: 'copyPoint', campaign: here.view.id, at: points.at(-1).at }));
  expect(await copy.shared()).toEqual(before);
  await copy.note('On the copy');
  expect((await exchange(here, copy)).questions).toEqual([]);
  expect(await notesIn(here.view.id)).toHaveLength(122);
});

test('a merge that runs out of space at any write, or is cancelled at any pause, leaves the campaign as it was', async () => {
  const { here, file } = await diverged();
  const before = await contents(here.view.id);
  let failures = 0;
  for (let cancelAt = 1; cancelAt < 3; cancelAt++) {
    const controller = new AbortController();
    let reports = 0;
    const monitor = { signal: controller.signal, onProgress: () => ++reports === cancelAt && controller.abort() };
    await expect(here.merge(file, undefined, monitor)).rejects.toThrow('cancelled');
    expect(await contents(here.view.id)).toEqual(before);
  }
  for (let merged = false; !merged; failures++) {
    let room = failures;
    const restore = fillDisk(() => room-- <= 0);
    merged = await here.merge(file).then(Boolean, (error) => void expect(error.message).toContain('out of space'));
    restore();
    if (!merged) expect(await contents(here.view.id)).toEqual(before);
    expect(here.view.notSaved).toBeUndefined();
  }
  expect(failures).toBeGreaterThan(10);
  expect(await notesIn(here.view.id)).toHaveLength(121);
});

test('a merge that is sent again to a new worker is made once, and one whose preview is out of date is refused', async () => {
  const { here, file } = await diverged();
  const order = async () => ({
    type: 'merge',
    campaign: here.view.id,
    file,
    answers: {},
    ...(await here.preview(file)),
  });
  const outdated = await order();
  await here.note('Meanwhile');
  await expect(here.store(outdated)).rejects.toThrow('changed since this preview');
  const command = await order();
  for (const _ of [1, 2]) {
    await here.replaceWorker();
    await here.store(command, undefined, 'one id');
  }
  expect(await notesIn(here.view.id)).toHaveLength(122);
});

test('only a backup with a known common past is offered for merging', async () => {
  const [laptop, phone] = await pair();
  const describe = async (file) => laptop.api.ask('describeBackup', { file });
  expect((await describe(await phone.backup())).mergesInto.id).toBe(laptop.view.id);

  const sample = await device({ begin: 'sample' });
  const sampleFile = await sample.backup();
  await sample.store({ type: 'setDeleted', campaign: sample.view.id, deleted: true });
  await (await device({ begin: 'sample' })).backup();
  expect(await describe(sampleFile)).toMatchObject({ mergesInto: undefined, hasNamesake: true });
  await expect(laptop.merge(sampleFile)).rejects.toThrow('different campaign');

  const old = new Blob([readFileSync('test/fixtures/format-1.hexwatch')]);
  const restored = async () => device(await laptop.store({ type: 'restoreBackup', file: old }));
  const [one, two] = [await restored(), await restored()];
  await one.backup();
  expect((await describe(old)).mergesInto).toBeUndefined();
  await expect(one.merge(await two.backup())).rejects.toThrow('different campaign');
  const sent = await one.copy();
  await sent.note('Sent on');
  await one.note('Kept here');
  await exchange(one, sent);
  expect(await one.log()).toHaveLength((await two.log()).length + 2);
});

test('a backup with a damaged record is not merged', async () => {
  const [laptop, phone] = await pair();
  const file = new Blob([(await textOf(await phone.backup())).replace('"features":[]', '"features":7')]);
  await expect(laptop.merge(file)).rejects.toThrow('damaged');
});
