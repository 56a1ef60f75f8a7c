import { expect, test, vi } from 'vitest';
import { openPart } from '../../../src/core/common/words';
import { neighbour } from '../../../src/core/geometry/hex';
import { faultIn } from '../../../src/core/records/kinds';
import { tableId } from '../../../src/core/tables/tables';
import { seededDice } from '../../core/seeded-dice';
import { device } from './devices';

// `MERGE_RUNS=150 npx vitest run test/storage/merge/random` runs it at greater length, and MERGE_SEED sets the first seed.
const RUNS = Number(process.env.MERGE_RUNS ?? 6);
const FIRST_SEED = Number(process.env.MERGE_SEED ?? 1);
const STEPS = 90;

const HEXES = ['5050', '5051', '0707'];
const TABLES = ['Alpha', 'Beta'];
const TERRAINS = ['Fen', 'Moor'];
const YEAR_MS = 365 * 86_400_000;

/** Each typed word is new. A text's begin with "txt", or "hid" after "Referee:", and a name's with "nam". */
const wordsIn = (value): string[] => JSON.stringify(value).match(/(txt|hid|nam)\d+x/g) ?? [];

/** Each gives a command from the device's records. Many are refused, which is no fault. */
function moves(pick, word) {
  const one = (list) => list[pick(list.length)];
  const idOf = (byId) => one(Object.keys(byId)) ?? 'none';
  const text = (old = '') =>
    one([
      () => word('txt'),
      () => `${word('txt')}\n${old}`,
      () => `${old}\nReferee:\n${word('hid')}`,
      () => `${word('txt')}. Referee: ${word('hid')}`,
    ])();
  const feature = ({ hex }, make) => {
    const label = one(HEXES);
    const chosen = one(hex[label]?.features ?? []);
    return { hex: label, id: chosen?.id ?? 'none', ...make(chosen ?? {}) };
  };
  const worksheet = ({ hex }, fields) => {
    const label = one(HEXES);
    return { type: 'editWorksheet', hex: label, fields: fields(hex[label] ?? {}) };
  };
  const page = (records, make) => {
    const id = idOf(records.page);
    return { id, ...make(records.page[id] ?? {}) };
  };
  return [
    (all) => worksheet(all, ({ notes }) => ({ notes: text(notes) })),
    (all) => worksheet(all, () => ({ name: word('nam') })),
    (all) => worksheet(all, () => ({ n: pick(5) })),
    (all) => worksheet(all, () => ({ terrain: one([...TERRAINS, 'Hills']) })),
    (all) =>
      worksheet(all, () => ({ table: idOf(all.table) in all.table ? one(Object.values(all.table)).name : undefined })),
    () => ({ type: 'addFeature', hex: one(HEXES) }),
    (all) => ({ type: 'editFeature', ...feature(all, (it) => ({ fields: { description: text(it.description) } })) }),
    (all) => ({
      type: 'editFeature',
      ...feature(all, () => ({ fields: { name: word('nam'), concealment: pick(9) } })),
    }),
    (all) => ({ type: 'removeFeature', ...feature(all, () => ({})) }),
    () => ({ type: 'addPage', title: one(['Mab', 'Tom', 'Sue']), text: text() }),
    (all) => ({ type: 'editPage', ...page(all, (it) => ({ text: text(it.text) })) }),
    (all) => ({ type: 'sharePage', ...page(all, (it) => ({ shared: !it.shared })) }),
    (all) => ({ type: 'deletePage', id: idOf(all.page) }),
    () => ({ type: 'addTable', name: one(TABLES) }),
    () => ({ type: 'addRows', name: one(TABLES), lines: word('txt') }),
    () => ({ type: 'editRow', name: one(TABLES), index: pick(2), fields: { text: word('txt') } }),
    () => ({ type: 'removeRow', name: one(TABLES), index: 0 }),
    () => ({ type: 'renameTable', name: one(TABLES), to: one(TABLES) }),
    () => ({ type: 'deleteTable', name: one(TABLES), anyway: true }),
    () => ({ type: 'addTerrain', name: one(TERRAINS), like: one(['Swamp', 'Hills']) }),
    () => ({ type: 'deleteTerrain', name: one(TERRAINS), replacement: 'Plains' }),
    () => ({ type: 'addRegion' }),
    (all) => ({ type: 'paint', hexes: [one(HEXES)], paint: { layer: 'region', value: one(Object.keys(all.region)) } }),
    (all) => ({ type: 'removeRegion', id: idOf(all.region) }),
    () => ({
      type: 'drawStroke',
      hex: one(HEXES),
      stroke: {
        ink: 'red',
        points: [
          [0, 0],
          [pick(9) / 10, 0.5],
        ],
      },
    }),
    () => ({ type: 'editRules', fields: one([{ dawn: 60 * (4 + pick(9)) }, { nightfall: 60 * (9 + pick(12)) }]) }),
    () => ({ type: 'editCalendar', fields: { weather: true } }),
    () => ({ type: 'addParty' }),
    (all) => ({ type: 'switchParty', id: idOf(all.party) }),
    (all) => ({ type: 'removeParty', id: idOf(all.party) }),
    () => ({ type: 'namePc', index: pick(3), name: word('nam') }),
    () => ({ type: 'addSupply', preset: 'rations' }),
    () => ({
      type: 'addTimer',
      name: 'Bell',
      when: { minutes: 90 },
      every: one([120, undefined]),
      table: one([...TABLES, undefined]),
    }),
    () => ({ type: 'addNote', text: word('txt'), shared: false }),
    () => ({ type: 'endEvening' }),
    (_, { party, campaign }) => ({ type: 'travel', to: neighbour(party.hex, pick(6), campaign.layout) }),
    () => ({ type: 'continue' }),
    () => ({ type: 'search' }),
    () => ({ type: 'explore', hours: 1 }),
    () => ({ type: 'rest', until: 'dawn' }),
    () => ({ type: 'lazybones' }),
    () => ({ type: 'undo' }),
    () => ({ type: 'undo' }),
    () => ({ type: 'undo' }),
    () => ({ type: 'redo' }),
  ];
}

function expectSound(records) {
  const faults = Object.entries(records).flatMap(([kind, byId]) => Object.values(byId).map((it) => faultIn(kind, it)));
  expect(faults.filter(Boolean)).toEqual([]);
  const terrains = records.rules[''].terrains.map(({ name }) => name);
  for (const { terrain, region, table } of Object.values(records.hex)) {
    if (terrain) expect(terrains).toContain(terrain);
    if (region) expect(Object.keys(records.region)).toContain(region);
    if (table) expect(Object.keys(records.table)).toContain(tableId(table));
  }
  for (const { table } of Object.values(records.party).flatMap(({ timers }) => timers)) {
    if (table) expect(Object.keys(records.table)).toContain(tableId(table));
  }
  for (const party of [records.campaign[''].party, ...Object.keys({ ...records.card, ...records.tray })]) {
    expect(Object.keys(records.party)).toContain(party);
  }
  const pages = Object.values(records.page);
  expect(new Set(pages.map(({ title }) => title)).size).toBe(pages.length);
  const features = Object.values(records.hex).flatMap((hex) => hex.features);
  const open = [...pages.map(({ text }) => text), ...features.flatMap((it) => [it.name, it.description])].map(openPart);
  expect(wordsIn(open).filter((word) => word.startsWith('hid'))).toEqual([]);
}

async function playAndMerge(seed: number) {
  const dice = seededDice(seed);
  const pick = (count: number) => (count > 0 ? dice({ sides: count }) - 1 : 0);
  const machine = seededDice(-seed);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation(
    (words) => words.map((_, at) => (words[at] = machine({ sides: 2 ** 32 }) - 1)) && words,
  );
  let typed = 0;
  const all = moves(pick, (sort) => `${sort}${typed++}x`);
  // Each run dwells on some of the moves, so that the devices often change the same things.
  const favourites = all.filter(() => pick(3) > 0);

  const first = await device({ begin: 'new' });
  for (const request of [
    { type: 'addTable', name: 'Alpha' },
    { type: 'addTerrain', name: 'Fen', like: 'Swamp' },
    { type: 'addRegion' },
  ]) {
    await first.play(request);
  }
  await first.play({ type: 'addFeature', hex: '5050' });
  await first.play({ type: 'addPage', title: 'Mab' });
  const devices = [first, await first.copy(), await first.copy()];
  const files = [await first.backup()];
  /** The words that are owed: typed, and never taken out by someone who had them in front of them. */
  const owed = new Set<string>();
  const logged = new Set<string>();
  const anyAnswer = () => (pick(2) ? 'ours' : 'theirs');

  async function tap(tab) {
    const before = await tab.records();
    const request = favourites[pick(favourites.length)](before, tab.view);
    const name = tab.view[request.type];
    const order = tab.command(request);
    let result = await tab.send(order);
    while (result.status === 'asking') {
      order.terrains[result.question.hex] = null;
      result = await tab.send(order);
    }
    if (result.status !== 'done' || name === 'the merge') return;
    const { card, ...after } = await tab.records();
    const present = new Set(wordsIn(after));
    for (const word of wordsIn({ ...before, card })) if (!present.has(word)) owed.delete(word);
    for (const word of wordsIn(request)) if (present.has(word) && !wordsIn(before).includes(word)) owed.add(word);
    const latest = (await tab.log()).at(-1);
    if (latest && latest.events[0]?.title !== 'Merged') logged.add(latest.id);
  }

  async function merge(tab, file) {
    await tab.merge(file, anyAnswer);
    expectSound(await tab.records());
    const { revision } = tab.view;
    expect((await tab.merge(file, anyAnswer)).summary, 'merging twice').toBe('');
    expect(tab.view.revision).toBe(revision);
  }

  for (let step = 0; step < STEPS; step++) {
    vi.setSystemTime(YEAR_MS * (30 + pick(40)) + pick(1e6));
    const index = pick(3);
    const [tab, other] = [devices[index], devices[(index + 1 + pick(2)) % 3]];
    const roll = pick(40);
    if (roll > 7) await tap(tab);
    else if (roll > 5) files.push(await tab.backup());
    else if (roll > 3) await merge(tab, files[pick(files.length)]);
    else if (roll > 1) await merge(tab, await other.backup());
    else if (roll > 0) devices[index] = await tab.copy();
    else {
      await merge(tab, await other.backup());
      expect((await other.merge(await tab.backup())).questions, 'the way back').toEqual([]);
      expect(await other.shared()).toEqual(await tab.shared());
    }
  }

  const [hub, ...others] = devices.splice(pick(3)).concat(devices);
  for (const other of others) await merge(hub, await other.backup());
  const [file, final] = [await hub.backup(), await hub.shared()];
  for (const other of others) {
    await merge(other, file);
    expect(await other.shared()).toEqual(final);
  }

  const { log, card, ...records } = final;
  const choices = log.filter(({ events }) => events[0]?.title === 'Merged');
  const kept = new Set([...wordsIn(records), ...wordsIn(choices).filter((word) => word.startsWith('nam'))]);
  expect(
    [...owed].filter((word) => !kept.has(word)),
    'lost words',
  ).toEqual([]);
  const ids = log.map(({ id }) => id);
  expect(
    [...logged].filter((id) => !ids.includes(id)),
    'lost entries',
  ).toEqual([]);
  expect(ids).toEqual([...new Set(ids)]);
  expect(log.map(({ number }) => number)).toEqual(ids.map((_, number) => number));
}

test.each(Array.from({ length: RUNS }, (_, run) => FIRST_SEED + run))(
  'three devices with wrong clocks converge, and lose nothing (seed %i)',
  playAndMerge,
  30_000,
);
