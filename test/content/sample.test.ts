import { expect, test } from 'vitest';
import { sampleCampaign } from '../../src/content/sample/index';
import { linksIn } from '../../src/core/common/link-syntax';
import { cellOf, distance, neighbour } from '../../src/core/geometry/hex';
import { courseOf } from '../../src/core/geometry/roads';
import { isInsideHex } from '../../src/core/geometry/subsections';
import { linkFollower } from '../../src/core/hexes/page-links';
import { faultIn, KINDS } from '../../src/core/records/kinds';
import { findTable, wanderingTable } from '../../src/core/tables/tables';
import { tableTop } from '../core/table-top';
import { FACES, facesCovered, MIDNIGHT, NOON, rolls, UNFINISHED } from './rolling';

const records = sampleCampaign();
const { reader } = tableTop({ records });
const hexes = reader.all('hex');
const features = hexes.flatMap((hex) => hex.features);
const pages = reader.all('page');
const texts = [...[...hexes, ...features].map(({ notes }) => notes), ...pages.map(({ text }) => text)];

test('every record is valid', () => {
  for (const kind of KINDS) {
    for (const [id, record] of records[kind]) expect(faultIn(kind, record), `${kind} ${id}`).toBeUndefined();
  }
});

test('forty hexes lie round the castle, where the party starts', () => {
  expect(hexes).toHaveLength(40);
  expect([reader.campaign.home, reader.party.hex]).toEqual(['3030', '3030']);
  for (const { label } of hexes) expect(distance('3030', label, reader.campaign.layout)).toBeLessThanOrEqual(4);
  for (const party of reader.all('party')) {
    expect(party.names).toHaveLength(party.pcs);
    expect(records.hex.get(party.hex)).toMatchObject({ seen: true, visited: true });
  }
});

test('a party can walk twenty hexes off any edge and still have a label of four digits', () => {
  for (const { col, row } of hexes.map(({ label }) => cellOf(label))) {
    expect(Math.min(col, row)).toBeGreaterThanOrEqual(20);
    expect(Math.max(col, row)).toBeLessThan(80);
  }
});

test('the ford is north of the castle, and the river runs on from it to the south-east', () => {
  const named = (name) => hexes.find((hex) => hex.name === name).label;
  const { layout } = reader.campaign;
  expect(neighbour(named('Castle Quarterday'), 0, layout)).toBe(named('Arrears Ford'));
  expect(neighbour(named('Arrears Ford'), 2, layout)).toBe(named('Sweetroot Bank'));
});

test('ids are distinct, and play cannot make one again', () => {
  const parties = reader.all('party').flatMap((party) => [party, ...party.supplies, ...party.timers]);
  const ids = [...features, ...parties, ...pages, ...reader.all('region'), ...reader.all('path')].map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) expect(Number.parseInt(id, 36)).toBeLessThan(reader.campaign.nextId);
});

test('links, paths, drawings, terrains and regions all lead somewhere', () => {
  const courses = reader.all('path').flatMap((path) => courseOf(path, reader.campaign.layout));
  const follow = linkFollower(reader);
  const targets = texts.flatMap(linksIn).map(({ target }) => target);
  const links = targets.filter((target) => !follow(target).page);
  expect(links.length).toBeGreaterThan(40);
  expect([...links, ...courses, ...records.drawing.keys()].filter((label) => !records.hex.has(label))).toEqual([]);
  expect(hexes.filter((hex) => !reader.rules.terrains.some(({ name }) => name === hex.terrain))).toEqual([]);
  expect(new Set(hexes.flatMap(({ region }) => region ?? []))).toEqual(new Set(records.region.keys()));
});

test('its tables exist, cover their dice, and resolve in every hex by day and night', () => {
  const chosen = [...hexes, ...reader.all('region')].flatMap(({ table }) => table ?? []);
  const nights = reader.all('table').flatMap(({ night }) => night ?? []);
  const seasons = reader.get('calendar', '').months.map(({ season }) => `${season} weather`);
  expect([...chosen, ...nights, ...seasons].filter((name) => !findTable(reader, name))).toEqual([]);
  for (const table of reader.all('table')) expect(facesCovered(table), table.name).toEqual(FACES[table.die]);
  for (const clock of [NOON, MIDNIGHT]) {
    const results = hexes.flatMap((hex) =>
      rolls(wanderingTable(reader, hex), hex, 40, { clock, records: sampleCampaign() }),
    );
    expect(results.filter(({ text }) => UNFINISHED.test(text))).toEqual([]);
  }
});

test('each of its tables comes up somewhere', () => {
  const rolled = hexes.flatMap((hex) => rolls(wanderingTable(reader, hex), hex, 20, { records: sampleCampaign() }));
  const used = new Set(rolled.flatMap(({ dice }) => dice.map(({ purpose }) => purpose)));
  expect(reader.all('table').filter(({ name }) => !used.has(name))).toEqual([]);
});

test('only the obvious features of visited hexes are known, and secrets stay in the notes', () => {
  for (const hex of hexes) {
    for (const { name, status, concealment, point, description, notes } of hex.features) {
      expect(status !== 'hidden', name).toBe(hex.visited === true && concealment === 0);
      expect(isInsideHex(point), name).toBe(true);
      expect(description, name).toMatch(/^[A-Z][^[]+\.$/);
      expect(notes, name).not.toBe('');
    }
  }
});

test('it shows every kind of feature and of hex', () => {
  expect(new Set(features.map(({ kind }) => kind)).size).toBe(6);
  expect(new Set(features.map(({ status }) => status)).size).toBe(3);
  expect(new Set(features.map(({ concealment }) => concealment))).toEqual(new Set([0, 4, 5, 6, 7, 8, 9]));
  expect(features.some(({ moves }) => moves)).toBe(true);
  for (const field of ['n', 'mp', 'checks', 'lost', 'wildness', 'table', 'faction', 'safe', 'fortified']) {
    expect(
      hexes.some((hex) => field in hex),
      field,
    ).toBe(true);
  }
  expect(hexes.filter(({ prepared }) => !prepared).length).toBeGreaterThanOrEqual(3);
  for (const hex of hexes) expect(hex.features.filter(({ kind }) => kind === 'wonder').length).toBeLessThan(2);
});

test('the first rumour can be followed: the wagon is spotted at the ford', () => {
  const top = tableTop({ records: sampleCampaign() });
  const events = top.play({ type: 'travel', to: '3029' }, [6, 6]);
  expect(events.filter(({ kind }) => kind === 'find').map(({ title }) => title)).toEqual([
    'Spotted: The Rent Wagon',
    'Spotted: The Flat Rock',
  ]);
  expect(top.reader.get('weather', '1').text).not.toBe('');
});
