import { describe, expect, test } from 'vitest';
import { courseOf } from '../../src/core/geometry/roads';
import { rollCalled } from '../../src/core/tables/roll';
import { writeTextMapper } from '../../src/formats/write/text-mapper';
import { tableTop } from '../core/table-top';
import { worldXml, wxx } from './files';
import { hexesIn, imported, opened, planOf, remarksOn, tablesIn } from './importing';
import { untidy } from './untidy';

describe('Worldographer', () => {
  const at = (x, y, level = 'WORLD') => `<location viewLevel="${level}" x="${x}" y="${y}" />`;
  const feature = (type, place, label = '', secret = false) =>
    `<feature type="${type}" isGMOnly="${secret}">${place}<label isGMOnly="false">${place}${label}</label></feature>`;
  const open = (...args) => opened({ 'world.wxx': wxx(worldXml(...args)) });

  test('each tilerow is a column, and Blank is no terrain', async () => {
    const files = await open();
    expect(hexesIn(files)).toEqual([
      '0000|Flat Swamp||',
      '0001|||',
      '0100|Hills||',
      '0101|Hills||',
      '0200|||',
      '0201|Flat Swamp||',
    ]);
    expect(planOf(files).command).toMatchObject({
      layout: { tops: 'flat', shifted: 'odd' },
      terrains: [{ like: 'Swamp' }],
    });
  });

  test('the first label decides which columns sit lower', async () => {
    const { hexes, layout } = planOf(await open('', { first: 1 })).command;
    expect([hexes[0].label, layout.shifted]).toEqual(['0101', 'even']);
    expect(planOf(await open('', { orientation: 'ROWS' })).command.layout).toEqual({ tops: 'pointy', shifted: 'odd' });
  });

  test('features, labels and notes go to the nearest hex, and secrets stay secret', async () => {
    const files = await open(`<features>
      ${feature('Classic/Settlement Village', at(375, 600), 'Ash &amp; Elm')}
      ${feature('Building Church', at(390, 420))}
      ${feature('Dungeon', at(600, 150), 'Tomb', true)}
      ${feature('Inn', at(150, 150, 'KINGDOM'))}</features>
      <labels><label isGMOnly="true">${at(160, 440)}Hag’s home</label><label>${at(140, 140)}The Mire</label></labels>
      <notes><note x="600" y="450" title="Tolls" isGMOnly="true"><notetext><![CDATA[<html><p>5&deg; <b>cold</b></p><p>Pay.</p></html>]]></notetext></note></notes>`);
    const top = imported(files);
    expect(top.hex('0101')).toMatchObject({
      name: 'Ash & Elm',
      features: [{ name: 'Ash & Elm', kind: 'settlement', concealment: 0 }],
    });
    expect(top.hex('0100').features).toMatchObject([{ name: 'Church' }]);
    expect(top.hex('0200')).toMatchObject({ name: '', features: [{ name: 'Tomb', concealment: 7, status: 'hidden' }] });
    expect(top.hex('0001')).toMatchObject({ name: '', notes: 'Referee: Hag’s home' });
    expect(top.hex('0000')).toMatchObject({ name: 'The Mire', features: [] });
    expect(top.hex('0201').notes).toBe('Referee: Tolls\n5° cold\nPay.');
    expect(remarksOn(files)).toEqual(['0× “Inn” is on another level of the map.']);
  });
});

describe('Hex Describe', () => {
  const TEXT = '# Côte\n;road\n3,[2d1] wolves, under [Tree]\n1,a [red|red] cart [same x]\n\n;tree\n2,oak\n;road\n1,mud';

  test('weights, calls and other commands', () => {
    for (const text of [...untidy(TEXT), TEXT.replaceAll(/(?<=^\d),/gm, ' , ')]) {
      expect(tablesIn(text)).toEqual([
        ['road d5', '1-3 [2d1] wolves, under {tree}', '4 a [red|red] cart [same x]', '5 mud'],
        ['tree d2', '1-2 oak'],
      ]);
    }
    expect(remarksOn(TEXT)).toEqual(['4? No table of the file answers “[same x]”, so that stays as words.']);
  });

  test('its dice, calls and choices are rolled', () => {
    const top = imported(';road\n1,[2d1] [red|red] wolves under [tree]\n;tree\n1,oak');
    expect(top.run((game) => rollCalled(game, 'road', top.hex())).text).toBe('2 red wolves under oak');
  });
});

describe('Foundry', () => {
  test('a sub-table in a compendium is found by its id, and any entity is decoded', async () => {
    const called = { range: [1, 1], text: 'Old name', documentCollection: 'world.pack', documentId: 'b2' };
    const tables = [
      { _id: 'a1', name: 'Outer', results: [called] },
      { _id: 'b2', name: 'In/out #2', results: [{ range: [1, 1], text: '&frac34; of a &dagger;' }] },
    ];
    expect(tablesIn(await opened({ pack: JSON.stringify(tables) }))).toEqual([
      ['Outer d1', '1 {In/out #2}'],
      ['In/out #2 d1', '1 ¾ of a †'],
    ]);
  });

  test('a roll gives every row that it matches', () => {
    const results = [
      { range: [1, 4], text: 'Coins' },
      { range: [3, 6], text: 'A gem' },
    ];
    expect(tablesIn(JSON.stringify({ name: 'Loot', formula: '1d6', results }))).toEqual([
      ['Loot d6', '1-2 Coins', '3-4 Coins\nA gem', '5-6 A gem'],
    ]);
  });
});

describe('Text Mapper', () => {
  test('numbered tiles, tagged labels and doubled per cent signs', () => {
    expect(hexesIn('0304 swamp2 size="300" name="Ash"\n0305 hill "5%% Tor"')).toEqual([
      '0304|Swamp|Ash|Size: 300',
      '0305|hill|5% Tor|',
    ]);
  });

  // Each step goes to the neighbour nearest the goal by column and row: 0102 is 8 from 0304, and 0201 is 10.
  // From 0102, the steps 0103 and 0202 tie at 5, and Text Mapper tries the south-east first.
  test('a path takes the course that Text Mapper draws', () => {
    const { paths, layout } = planOf('0101 hill\n0101-0304 road').command;
    expect(courseOf(paths[0], layout)).toEqual(['0101', '0102', '0202', '0303', '0304']);
  });

  test('an export styles its roads, doubles %, and gives far points a level', () => {
    const top = tableTop();
    top.setHex('0101', { name: '5% Tor' });
    top.world.records.path.set('a', { id: 'a', kind: 'road', name: '', waypoints: ['9901', '100.01'] });
    top.world.records.path.set('b', { id: 'b', kind: 'river', name: '', waypoints: ['0101', '0104'] });
    const lines = writeTextMapper(top.reader).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining(['0101 light-green grass "5%% Tor"', '99.01.00-100.01.00 road', '0101-0104 river']),
    );
    expect(lines.filter((line) => line.includes('attributes'))).toEqual([
      'road path attributes stroke="black" stroke-width="3" fill="none"',
    ]);
  });
});
