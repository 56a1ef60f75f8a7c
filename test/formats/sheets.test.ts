import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { openPart } from '../../src/core/common/words';
import { tableTop } from '../core/table-top';
import { workbook, zip } from './files';
import { hexesIn, imported, opened, planOf, previewOfFile, remarksOn, tablesIn } from './importing';
import { untidy, untidySheets } from './untidy';

const lower = (found) => JSON.stringify(found).toLowerCase();

describe('tables', () => {
  /** Each table's die and rows. A title above the sheet may name it. */
  const rowsIn = (text) => tablesIn(text).map(([title, ...rows]) => [title.split(' ').at(-1), ...rows]);

  test.each([
    ['weights', 'Bird,Weight\nRook,4\nÉmeu,2\nOwl,1', [['d7', '1-4 Rook', '5-6 Émeu', '7 Owl']]],
    ['weights with a total', 'Bird,Weight\nRook,3\nOwl,1\nTotal,4', [['d4', '1-3 Rook', '4 Owl']]],
    [
      'rolls with a total',
      'd4,Bird\n1,Rook\n2,Owl\n3,Wren\n4,Kite\n10,Total',
      [['d4', '1 Rook', '2 Owl', '3 Wren', '4 Kite']],
    ],
    [
      'rolls with a total, and no die',
      'Roll,Bird\n1,Rook\n2,Owl\n3,Wren\n4,Kite\n10,Total',
      [['d4', '1 Rook', '2 Owl', '3 Wren', '4 Kite']],
    ],
    [
      'a last result that is Total',
      'd4,Eclipse\n1,None\n2,Slight\n3,Partial\n4,Total',
      [['d4', '1 None', '2 Slight', '3 Partial', '4 Total']],
    ],
    ['scientific rolls', 'Roll,Bird\n1E+00,Rook\n2.00E+00,Owl', [['d2', '1 Rook', '2 Owl']]],
    ['scientific weights', 'Bird,Weight\nRook,1.10E+01\nOwl,1E+00', [['d12', '1-11 Rook', '12 Owl']]],
    [
      'side by side, with the rolls last',
      'Heath,d3,,Fen,d2\nHare,1,,Eel,1\nFox,2,,Newt,2\nEwe,3,,,',
      [
        ['d3', '1 Hare', '2 Fox', '3 Ewe'],
        ['d2', '1 Eel', '2 Newt'],
      ],
    ],
    ['a misprint in the first weight', 'Bird,Weight\nKite,n/a\nRook,3\nOwl,1', [['d4', '1-3 Rook', '4 Owl']]],
    ['rolls made decimals', 'Land,Roll,Bird\nHeath,1.0,Rook\nHeath,2.0,Owl', [['d2', '1 Rook', '2 Owl']]],
    [
      'chances by terrain',
      'Bird,Heath,Fen\nRook,75%,10%\nCoot,25%,90%',
      [
        ['d100', '1-75 Rook', '76-100 Coot'],
        ['d100', '1-10 Rook', '11-100 Coot'],
      ],
    ],
    [
      'side by side with no gap',
      'd6,Heath,d4,Fen\n1-3,Hare,1,Eel\n4-6,Fox,2-4,Newt',
      [
        ['d6', '1-3 Hare', '4-6 Fox'],
        ['d4', '1 Eel', '2-4 Newt'],
      ],
    ],
    [
      'one table in two halves',
      'd4,Bird,,d4,Bird\n1,Rook,,3,Kite\n2,Owl,,4,Wren',
      [['d4', '1 Rook', '2 Owl', '3 Kite', '4 Wren']],
    ],
    ['weights first', 'Weight,Bird\n4,Rook\n2,Kite\n1,Owl', [['d7', '1-4 Rook', '5-6 Kite', '7 Owl']]],
    ['chances', 'Chance,Sky\n60%,Dry\n25%,Dull\n15%,Wet', [['d100', '1-60 Dry', '61-85 Dull', '86-100 Wet']]],
    ['a % column', '%,Sky\n10,Dry\n30,Dull\n60,Wet', [['d100', '1-10 Dry', '11-40 Dull', '41-100 Wet']]],
    ['fractions', 'Sky,Odds\nDry,3 in 6\nDull,2/6\nWet,1-in-6', [['d6', '1-3 Dry', '4-5 Dull', '6 Wet']]],
    ['a Chance column of rolls', 'Chance,Sky\n1-4,Dry\n5,Dull\n6,Wet', [['d6', '1-4 Dry', '5 Dull', '6 Wet']]],
    [
      'ranges made dates',
      'd10,Sky\n3-Jan,Dry\nApr-06,Dull\n10/7/2026,Wet',
      [['d10', '1-3 Dry', '4-6 Dull', '7-10 Wet']],
    ],
    [
      'a range made a year',
      'd100,Sky\nJan-60,Dry\n61-90,Dull\n91-00,Wet',
      [['d100', '1-60 Dry', '61-90 Dull', '91-100 Wet']],
    ],
    [
      'side by side',
      'Heath,,,Fen,\nd3,Beast,,d2,Beast\n1,Hare,,1,Eel\n2,Fox,,2,Newt\n3,Ewe,,,',
      [
        ['d3', '1 Hare', '2 Fox', '3 Ewe'],
        ['d2', '1 Eel', '2 Newt'],
      ],
    ],
    [
      'listed by terrain',
      'Roll,Terrain,Beast\n1,Heath,Hare\n2-3,,Fox\n1,Fen,Eel\n2,Fen,Newt',
      [
        ['d3', '1 Hare', '2-3 Fox'],
        ['d2', '1 Eel', '2 Newt'],
      ],
    ],
    [
      'seasons',
      'd2,Spring,Winter\n1,Rain,Snow\n2,Sun,Fog',
      [
        ['d2', '1 Rain', '2 Sun'],
        ['d2', '1 Snow', '2 Fog'],
      ],
    ],
    ['a secret column', 'd2,DM only,Who\n1,A spy,A monk\n2,,A maid', [['d2', '1 A monk. Referee: A spy', '2 A maid']]],
  ])('%s, however the sheet is saved', (_, text, tables) => {
    for (const variant of untidySheets(text)) expect(rowsIn(variant), variant).toEqual(tables);
    expect(lower(rowsIn(text.toUpperCase()))).toBe(lower(tables));
  });

  test('a failed formula is pointed out, in a workbook as in CSV', async () => {
    const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
    const sheet = `<row>${text('d2')}${text('Bird')}</row><row><c><v>1</v></c>${text('Rook')}</row>
      <row><c><v>2</v></c><c t="e"><f>Gone!A1</f><v>#REF!</v></c></row>`;
    for (const file of ['d2,Bird\n1,Rook\n2,#REF!', await opened({ 'birds.xlsx': workbook({ Birds: sheet }) })]) {
      expect(rowsIn(file)).toEqual([['d2', '1 Rook', '2 #REF!']]);
      expect(remarksOn(file)).toEqual(['3? A cell says #REF!, so its formula failed in the spreadsheet.']);
    }
  });

  test('tables side by side, or listed by terrain, take their own names', () => {
    const names = (text) => tablesIn(text).map(([title]) => title);
    expect(names('Heath,,,Fen,\nd2,Beast,,d2,Beast\n1,Hare,,1,Eel\n2,Fox,,2,Newt')).toEqual(['Heath d2', 'Fen d2']);
    expect(names('Land,d2,Beast\nHeath,1,Hare\nheath,2,Fox\nFen,1,Eel\nFen,2,Newt')).toEqual(['Heath d2', 'Fen d2']);
  });

  test.each(['Sky\n60% Dry\n25% Dull\n15% Wet', '# Sky\n- Dry (60%)\n- Dull: 25%\n- **15%** Wet'])(
    'a list of percentages: %j',
    (text) => {
      expect(tablesIn(text)).toEqual([['Sky d100', '1-60 Dry', '61-85 Dull', '86-100 Wet']]);
    },
  );

  test('numbers that repeat, with no header, are weights', () => {
    expect(rowsIn('1,Rook\n1,Kite\n3,Owl\n1,Wren')).toEqual([['d6', '1 Rook', '2 Kite', '3-5 Owl', '6 Wren']]);
  });

  test('a header can take two lines', () => {
    const text = ',Heath,,Fen,\nd2,Day,Night,Day,Night\n1,Hare,Owl,Eel,Wisp\n2,Fox,Bat,Newt,Hag';
    expect(tablesIn(text).map(([title, first]) => `${title} ${first}`)).toEqual([
      'Heath Day d2 1 Hare',
      'Heath Night d2 1 Owl',
      'Fen Day d2 1 Eel',
      'Fen Night d2 1 Wisp',
    ]);
  });

  test.each([
    ['a chance beside a die', 'd2,Beast,Chance\n1,Hare,10%\n2,Fox,90%', '1 Hare — Chance: 10%'],
    [
      'a terrain whose rolls do not start again',
      'd3,Beast,Terrain\n1,Hare,Heath\n2,Fox,Heath\n3,Eel,Fen',
      '1 Hare — Terrain: Heath',
    ],
    ['a date outside the rolls', 'd2,Feast,Date\n1,Wassail,2-Jan\n2,Plough,5-Mar', '1 Wassail — Date: 2-Jan'],
  ])('%s is only a detail', (_, text, first) => {
    expect(tablesIn(text)).toMatchObject([expect.arrayContaining([first])]);
  });

  test('chances that do not add up, and rows with none, are pointed out', () => {
    expect(remarksOn('Sky,Chance\nDry,50%\nWet,30%\nFrogs,0%')).toEqual([
      '1? The chances of “Sky” add up to 80%, so each is taken as a share of that.',
      '4× “Frogs, 0%” has a weight of 0, so it never comes up.',
    ]);
  });

  test.each(['Secret', 'GM notes', 'For the DM', 'referee_only', 'G.M.'])(
    'the players never read a “%s” column',
    (header) => {
      const { tables } = planOf(`d2,Heath,Fen,${header}\n1,Hare,Eel,Cursed\n2,Fox,Newt,Cursed`);
      const texts = tables.flatMap(({ table }) => table.rows.map(({ text }) => text));
      expect(texts.map(openPart)).toEqual(['Hare.', 'Fox.', 'Eel.', 'Newt.']);
      expect(texts.every((text) => text.endsWith('Referee: Cursed'))).toBe(true);
    },
  );

  test('the referee can say which column is which', () => {
    const roles = ['secret', 'result', 'weight', 'nothing'];
    expect(tablesIn('A,B,C,D\nTame,Hare,3,x\nMad,Fox,1,y', { tables: { 0: { shape: 'one', roles } } })).toEqual([
      ['B d4', '1-3 Hare. Referee: Tame', '4 Fox. Referee: Mad'],
    ]);
  });

  test('Match by name gives a terrain only a table of things to meet', () => {
    const titles = ['Desert weather', 'Town rumours', 'Mountain passes', 'Marsh encounters', 'Hills'];
    const text = titles.map((title) => `# ${title}\n1. One\n2. Two`).join('\n');
    expect(previewOfFile(text).matches).toEqual([
      { terrain: 'Hills', table: 'Hills' },
      { terrain: 'Swamp', table: 'Marsh encounters' },
    ]);
    expect(previewOfFile('# Weather\n|d1|Desert|Swamp|\n|-|-|-|\n|1|Hot|Wet|').matches).toEqual([]);
  });
});

describe('keys', () => {
  test.each([
    ['lettered', 'Hex,Name\nD4,Mill\nD6,Tor\nAB2,Fen', ['0404||Mill|', '0406||Tor|', '2802||Fen|'], 'lettered'],
    ['rows in twos', 'Hex,Name\nA02,Mill\nA04,Tor\nB03,Fen', ['0101||Mill|', '0102||Tor|', '0201||Fen|'], 'twos-even'],
    ['dashed', 'Hex,Land type\n03-04,Hills\n03-05,Swamp', ['0304|Hills||', '0305|Swamp||'], 'dashed'],
    [
      'dashed, with no header',
      '03-04,Hills\n03-05,Swamp\n04-01,Hills',
      ['0304|Hills||', '0305|Swamp||', '0401|Hills||'],
      'dashed',
    ],
    [
      'a dash as a minus',
      'Hex,Name\n03-01,Mill\n0301,Tor\n04-01,Fen',
      ['03-01||Mill|', '0301||Tor|', '04-01||Fen|'],
      'plain',
    ],
    [
      'zeros dropped',
      'Where,Kind\n2.09,Hills\n2.1,Swamp\n3,Hills',
      ['0209|Hills||', '0210|Swamp||', '0300|Hills||'],
      'dotted',
    ],
    [
      'no zeros to drop',
      'Hex,Name\n2.1,Mill\n2.9,Tor\n2.10,Fen',
      ['0201||Mill|', '0209||Tor|', '0210||Fen|'],
      'dotted',
    ],
    ['dates, month first', 'Hex,Name\n1-Aug,Mill\n13-01,Tor', ['0801||Mill|', '1301||Tor|'], 'dashed'],
    ['dates, day first', 'Hex,Name\n08-Jan,Mill\n08-13,Tor', ['0801||Mill|', '0813||Tor|'], 'dashed'],
    ['a date among plain labels', 'Hex,Name\n1-Aug,Mill\n801,Tor', ['08-01||Mill|', '0801||Tor|'], 'plain'],
    ['a grid', ',4,5\n7,Hills,Swamp\n8,,Water', ['0407|Hills||', '0507|Swamp||', '0508|Water||'], 'plain'],
    ['a lettered grid', ',A,B\n1,Hills,Swamp\n2,Water,', ['0101|Hills||', '0201|Swamp||', '0102|Water||'], 'lettered'],
    [
      'a column of writers',
      '0401,Ann,\n0402,Bo,MOUNT DREAR\n0403,Ann,\n0404,Bo,THE PIT',
      ['0401|||Ann', '0402||MOUNT DREAR|Bo', '0403|||Ann', '0404||THE PIT|Bo'],
      'plain',
    ],
    [
      'a secret column',
      'Hex,Secret name,Notes\n0401,Gate of Dis,A well.',
      ['0401|||A well.¶Referee: Gate of Dis'],
      'plain',
    ],
  ])('%s, however the sheet is saved', (_, text, hexes, style) => {
    for (const variant of untidySheets(text)) expect(hexesIn(variant), variant).toEqual(hexes);
    expect(lower(hexesIn(text.toLowerCase()))).toBe(lower(hexes));
    expect(imported(text).reader.campaign.labelStyle ?? 'plain').toBe(style);
  });

  test('a row of a grid that has lost its number is reported', () => {
    const text = ',4,5\n?,Hills,Swamp\n8,Hills,Water';
    expect(hexesIn(text)).toEqual(['0408|Hills||', '0508|Water||']);
    expect(remarksOn(text)).toEqual(['2× “?, Hills, Swamp” is not a numbered row of the grid.']);
  });

  test('the referee can say how labels are written', () => {
    const labels = (text, reading) => hexesIn(text, { labels: reading }).map((hex) => hex.split('|')[0]);
    expect(labels('Hex,Name\nA02,a\nA04,b\nB03,c', { style: 'lettered' })).toEqual(['0102', '0104', '0203']);
    expect(labels('Hex,Name\n03-04,a', { style: 'plain' })).toEqual(['03-04']);
    expect(labels('Hex,Name\n1.09,a\n1.1,b', { style: 'dotted', zerosDropped: false })).toEqual(['0109', '0101']);
    expect(labels('Hex,Name\n1-Aug,a', { style: 'dashed', dayFirst: true })).toEqual(['0108']);
  });

  test('a campaign that has been played keeps its style', () => {
    const top = tableTop();
    top.play({ type: 'explore', hours: 1 });
    imported('Hex,Name\nC4,Mill', {}, top);
    expect([top.reader.campaign.labelStyle, top.hex('0304').name, top.party.hex]).toEqual([undefined, 'Mill', '0101']);
  });

  test('the ranges of tables are not dashed labels', () => {
    const ranges = ['01-05', '06-50', '51-00'];
    for (const gap of [',', ' ', '\t']) {
      const rows = ranges.map((range) => `${range}${gap}Forest`).join('\n');
      for (const text of untidy(`${rows}\n\n${rows}`)) expect(planOf(text).command.summary).toBe('2 tables');
    }
  });
});

describe('a workbook', () => {
  test('gives every sheet, and names each table by its own', async () => {
    const file = workbook({
      Key: [['The Vale'], [], ['Hex', 'Terrain', 'Name'], [203, 'Hills', 'Île & Tor'], [1012, 'Swamp', '']],
      Empty: [],
      Birds: [
        ['Roll a die'],
        ['d6', 'Bird'],
        [new Date('2026-01-03'), 'Rook'],
        [4, 'Owl'],
        [new Date('2026-06-05'), 'Kite'],
      ],
      Sheet4: [
        ['Sky', 'Chance'],
        ['Dry', 0.7],
        ['Wet', 0.3],
      ],
    });
    const files = await opened({ 'vale.dat': file });
    expect(hexesIn(files)).toEqual(['0203|Hills|Île & Tor|', '1012|Swamp||']);
    expect(tablesIn(files)).toEqual([
      ['Birds d6', '1-3 Rook', '4 Owl', '5-6 Kite'],
      ['Sky d10', '1-7 Dry', '8-10 Wet'],
    ]);
    expect(planOf(files).remarks[0]).toMatchObject({ file: 'vale.dat: Key', line: 1, skipped: true });
  });

  test('shared and rich texts, formulas, percentages and prefixed names read as the spreadsheet shows them', async () => {
    const text = (index) => `<x:c t="s"><x:v>${index}</x:v></x:c>`;
    const file = workbook(
      {
        Sky: `<x:row>${text(0)}${text(1)}</x:row>
          <x:row>${text(2)}<x:c s="2"><x:f>1-B3</x:f><x:v>0.92999999999999994</x:v></x:c></x:row>
          <x:row><x:c t="str"><x:v>Wet</x:v></x:c><x:c s="2"><x:v>7.0000000000000007E-2</x:v></x:c></x:row>`,
      },
      [
        '<t>Sky</t>',
        '<t>Chance</t>',
        '<r><t>Dry</t></r><r><t> </t></r><r><t>&amp; hot_x000D_\nall day</t></r><rPh><t>no</t></rPh>',
      ],
    );
    expect(tablesIn(await opened({ file }))).toEqual([['Sky d100', '1-93 Dry & hot\nall day', '94-100 Wet']]);
  });

  test('a percentage in a format of its own keeps its sign, and a quoted sign makes none', async () => {
    const parts = unzipSync(
      workbook({
        Key: `<row><c t="str"><v>Hex</v></c><c t="str"><v>Notes</v></c></row>
          <row r="3"><c><v>203</v></c><c s="1"><v>0.125</v></c><c s="1"/></row>
          <row><c><v>204</v></c><c s="2"><v>5</v></c></row>`,
      }),
    );
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/>
      <numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`;
    const { documents } = await opened({ file: zip({ ...parts, 'xl/styles.xml': styles }) });
    expect(documents[0].rows.slice(1)).toEqual([
      { line: 3, cells: ['203', '12.5%'] },
      { line: 4, cells: ['204', '5'] },
    ]);
  });

  test('a sheet that is only a chart is passed over', async () => {
    const parts = unzipSync(workbook({ Key: [['Hex'], [203]], Chart: [] }));
    const links = strFromU8(parts['xl/_rels/workbook.xml.rels']).replace(
      /worksheet(?=" Target="worksheets\/1)/,
      'chartsheet',
    );
    const file = zip({ ...parts, 'xl/_rels/workbook.xml.rels': links, 'xl/worksheets/1.xml': '<chartsheet/>' });
    expect(hexesIn(await opened({ file }))).toEqual(['0203|||']);
  });

  test('a time of day is kept, with or without a date', async () => {
    const times = ['1899-12-30T18:00Z', '1899-12-30T00:00Z', '2026-01-02T07:19:59.999Z', '2026-01-02T00:00Z'];
    const { documents } = await opened({ file: workbook({ Key: [times.map((time) => new Date(time))] }) });
    expect(documents[0].rows[0].cells).toEqual(['18:00', '00:00', '2026-01-02 07:20', '2026-01-02']);
  });

  test('more than 1,000 sheets are refused', async () => {
    const many = workbook(Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`S${at}`, [['a']]])));
    await expect(opened({ many })).rejects.toThrow('1,000 sheets');
  });

  test('far cells are refused before they fill the memory', async () => {
    const far = workbook({ Key: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(700) });
    await expect(opened({ far })).rejects.toThrow('10,000,000 cells');
  });
});
