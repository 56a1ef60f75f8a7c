import { describe, expect, test } from 'vitest';
import { sampleCampaign } from '../../src/content/sample';
import { newCampaign } from '../../src/core/campaign/new-campaign';
import { inKeyOrder } from '../../src/core/geometry/hex';
import { courseOf } from '../../src/core/geometry/roads';
import { findTable } from '../../src/core/tables/tables';
import { writeHexKey } from '../../src/formats/write/hex-key';
import { writeTables } from '../../src/formats/write/tables';
import { writeTextMapper } from '../../src/formats/write/text-mapper';
import { tableTop } from '../core/table-top';
import { imported, opened, planOf } from './importing';

describe('our own exports', () => {
  const sample = tableTop({ records: sampleCampaign() });
  sample.setTable({ ...findTable(sample.reader, 'Reaction'), die: 'd1', rows: [{ low: 1, high: 1, text: 'Bites' }] });
  sample.setRules({
    terrains: sample.reader.rules.terrains.map((it) =>
      it.name === 'Swamp' ? { ...it, mp: 5, colour: '#112233' } : it,
    ),
  });
  const FILES = {
    key: writeHexKey(sample.reader),
    map: writeTextMapper(sample.reader),
    tables: writeTables(sample.reader.all('table'), sample.reader),
  };

  /** All that the three formats carry between them. */
  function carried({ reader }) {
    const { layout } = reader.campaign;
    return {
      layout,
      terrains: reader.rules.terrains,
      hexes: inKeyOrder(reader.all('hex')).map(({ label, terrain, name, notes, features }) => [
        [label, terrain, name, notes],
        features.map((it) => [it.name, it.kind, it.concealment, it.status, it.description, it.notes]),
      ]),
      paths: reader.all('path').map((path) => [path.kind, path.name, courseOf(path, layout)]),
      tables: reader.all('table').map(({ name, die, rows, night, place }) => ({ name, die, rows, night, place })),
    };
  }

  test.each([
    'key map tables',
    'key tables map',
    'map key tables',
    'map tables key',
    'tables key map',
    'tables map key',
  ])('give the sample back in the order %s', (order) => {
    const top = tableTop({ records: newCampaign('New') });
    for (const name of order.split(' ')) imported(FILES[name], { name }, top);
    expect(carried(top)).toEqual(carried(sample));
  });

  test('and chosen all at once', async () => {
    const { key, map, tables } = FILES;
    expect(carried(imported(await opened({ 'map.txt': map, 'tables.md': tables, 'key.csv': key })))).toEqual(
      carried(sample),
    );
  });

  test.each([
    [undefined, '08-01', '08.-01'],
    ['dashed', '0801', `"'08-01"`],
    ['dotted', '0110', `"'01.10"`],
    ['lettered', '0203', 'B3'],
  ])('in the style %s, %s is written so that a spreadsheet leaves it alone', (labelStyle, label, cell) => {
    const top = tableTop();
    top.setCampaign({ labelStyle });
    top.setHex(label, { name: 'Tor' });
    expect(writeHexKey(top.reader)).toContain(`\r\n${cell},,Tor`);
  });
});

test('an unplayed party moves onto the imported land, and its first hex goes', () => {
  const top = imported('Hex,Terrain\n0505,Water\n0506,Hills', {}, tableTop({ records: newCampaign('New') }));
  expect(top.reader.all('hex').map(({ label }) => label)).toEqual(['0505', '0506']);
  expect(top.party).toMatchObject({ hex: '0506', trail: [{ hex: '0506' }] });
});

describe('a corrected file', () => {
  const name = 'vale';
  const key = (...rows) => ['Hex,Terrain,Name,Description,Feature name,Feature CS,Feature notes', ...rows].join('\n');
  const FIRST = key('0304,Hills,Tor,Cold.,Well,5,Dry', '0304,,,,Pit,4,', '0305,Swamp,Mere,Eels.,Hut,3,Old');
  const SECOND = key('0304,Woods,Holt,Warm.,Well,6,Full', '0305,Water,Lake,Pike.,Hut,3,New');

  test('replaces what it brought in, and nothing that the referee has written since', () => {
    const top = imported(FIRST, { name });
    const [well, pit] = top.hex('0304').features;
    top.setHex('0304', { features: [{ ...well, status: 'found' }, pit] });
    const [hut] = top.hex('0305').features;
    top.setHex('0305', {
      terrain: 'Desert',
      name: 'Mine',
      notes: 'Eels.\n\nMy note.',
      features: [{ ...hut, notes: 'Mine' }],
    });
    imported(SECOND, { name }, top);
    expect(top.hex('0304')).toMatchObject({ terrain: 'Woods', name: 'Holt', notes: 'Warm.' });
    expect(top.hex('0304').features).toEqual([{ ...well, status: 'found', concealment: 6, notes: 'Full' }]);
    expect(top.hex('0305')).toMatchObject({
      terrain: 'Desert',
      name: 'Mine',
      notes: 'My note.\n\nAlso: Lake\n\nPike.',
      features: [{ notes: 'Mine' }],
    });
    expect(top.try({ type: 'importFile', ...planOf(SECOND, { name }, top).command }).changes).toEqual([]);
  });

  test.each([{ name: 'other' }, {}, { name, replaceEarlier: false }])('adds to it instead, given %j', (choices) => {
    const hex = imported(SECOND, choices, imported(FIRST, { name })).hex('0304');
    expect(hex).toMatchObject({
      name: 'Tor',
      notes: 'Cold.\n\nAlso: Holt\n\nWarm.',
      features: [{ notes: 'Dry' }, { name: 'Pit' }],
    });
  });

  test('Replace mine replaces features too', () => {
    const top = imported(SECOND, { merging: { terrain: 'mine', text: 'theirs' } }, imported(FIRST));
    expect(top.hex('0305').features).toMatchObject([{ notes: 'New' }]);
  });

  test('moves a road, and rewrites a page', () => {
    const road = imported('0101-0103 road', { name }, imported('0101-0102 road', { name }));
    expect(road.reader.all('path')).toMatchObject([{ waypoints: ['0101', '0103'] }]);
    const prose = (words) => `# Vale\n${words}\n## 0304 Tor\n## 0305 Mere`;
    expect(imported(prose('Dry.'), { name }, imported(prose('Wet.'), { name })).reader.all('page')).toMatchObject([
      { text: 'Dry.' },
    ]);
  });

  const reaction = (first) => `# Reaction\n1. ${first}\n2. Bites`;
  const tablesOf = (top) => top.reader.all('table').map((table) => `${table.name}: ${table.rows[0].text}`);

  test.each([{ name }, { nameClash: 'theirs' }])(
    'updates its own “(2)” and not the built-in table, given %j',
    (choices) => {
      const top = imported(reaction('Grins'), choices, imported(reaction('Smiles'), { name }));
      expect(tablesOf(top)).toEqual(['Reaction (2): Grins']);
    },
  );

  test('leaves a table that the referee has edited since', () => {
    const top = imported(reaction('Smiles'), { name });
    top.setTable({ name: 'Reaction (2)', die: 'd1', rows: [{ low: 1, high: 1, text: 'Mine' }] });
    expect(tablesOf(imported(reaction('Grins'), { name }, top))).toEqual(['Reaction (2): Mine', 'Reaction (3): Grins']);
  });
});
