import { describe, expect, test } from 'vitest';
import { nearestLand } from '../../src/formats/text/terrain-words';
import { hexesIn, imported, planOf, remarksOn } from './importing';

describe('a hex key', () => {
  const KEY = [
    ['Hex', 'Terrain', 'Name', 'Description'],
    ['0203', 'Hills', 'Île Grise', 'A cairn, half fallen; cold.'],
    ['1000', 'Swamp', '', ''],
  ];
  const HEXES = ['0203|Hills|Île Grise|A cairn, half fallen; cold.', '1000|Swamp||'];
  const write = (separator, rows = KEY, pad = '') =>
    rows
      .map((row) => row.map((cell) => pad + (cell.includes(separator) ? `"${cell}"` : cell) + pad).join(separator))
      .join('\n');

  describe.each([',', ';', '\t'])('split by %j', (separator) => {
    const text = write(separator);
    test.each([
      ['as it is', text],
      ['with Windows line endings and a byte-order mark', `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
      ['with old Mac line endings', text.replaceAll('\n', '\r')],
      ['with stray spaces', write(separator, KEY, ' ')],
      ['with empty rows', `\n${text.replaceAll('\n', `\n\n${separator.repeat(3)}\n`)}`],
      ['under a title', `The Grey Isles, second draft\nDo not sort\n${text}`],
      ['in another case', text.replace(/Hex|Terrain|Name|Description|Hills|Swamp/g, (word) => word.toUpperCase())],
      ['without its zeros', text.replace('0203', '203')],
      ['with labels made decimals', text.replace('0203', '203.0').replace('1000', '1000.0')],
      [
        'with its columns reversed',
        write(
          separator,
          KEY.map((row) => row.toReversed()),
        ),
      ],
      ['with no header', write(separator, KEY.slice(1))],
      ['with ragged rows', text.replace(/[,;\t]+$/, '')],
    ])('%s', (_, variant) => {
      expect(hexesIn(variant)).toEqual(HEXES);
    });
  });

  test.each(['Hex', 'HEX #', 'Hex Key', 'hex_key'])('the label may be headed %s', (header) => {
    expect(hexesIn(`Settlement,${header}\nOakley,7`)).toEqual(['0007||Oakley|']);
  });

  test('every form of label is kept as the same hex', () => {
    const text = 'Hex;Name\n0800;a\n08.01;b\n8,2;c\n100.100;d\n-01-01;e\n0;f';
    expect(hexesIn(text).map((hex) => hex.split('|')[0])).toEqual([
      '0800',
      '0801',
      '0802',
      '100.100',
      '-01-01',
      '0000',
    ]);
  });

  test('x and y serve where there is no label, and give way to one', () => {
    const text = 'x,y,Hex,Feature\n3,4,,Mill\n9,9,0305,Ford\n?,?,,Lost';
    expect(hexesIn(text)).toEqual(['0304||Mill|', '0305||Ford|']);
    expect(remarksOn(text)).toEqual([
      '3? Its x and y give 0909, but its label is 0305. The label is used.',
      '4× “?, ?, Lost” has no hex label.',
    ]);
  });

  test('rows for one hex add up, other columns go to the notes, and lines are counted through quoted breaks', () => {
    const text = 'Hex,Name,Description,Lord\n0505,Mill,"Old.\nVery old.",Ana\n0505,Pond,Deep.,\nnone,,,';
    expect(hexesIn(text)).toEqual(['0505||Mill|Old.\nVery old.¶Lord: Ana¶Deep.¶Also: Pond']);
    expect(remarksOn(text).map((remark) => remark.slice(0, 2))).toEqual(['4?', '5×']);
  });

  test('a description may hold Markdown, or a map', () => {
    const notes = '|d2|Bird|\n|-|-|\n|1|Rook|\n```text-mapper\n0505 hill\n```';
    expect(hexesIn(`Hex,Description\n0101,"${notes}"`)).toEqual([`0101|||${notes}`]);
  });

  test('a stray quotation mark swallows no rows', () => {
    const text = 'Hex,Name\n0101,"Old" Tom\n0102,"Unclosed\n0103,Last';
    expect(hexesIn(text)).toEqual(['0101||"Old" Tom|', '0102||"Unclosed|', '0103||Last|']);
  });

  test('the referee can say which column is which', () => {
    const roles = ['hex', 'name', 'terrain', 'nothing'];
    expect(hexesIn('Hex,A,B,C\n0101,Oakley,Woods,x', { documents: { 0: { roles } } })).toEqual(['0101|Woods|Oakley|']);
  });

  test('it may be a Markdown table, or lines of prose', () => {
    expect(hexesIn('# Key\n| Hex | Terrain |\n|-|-|\n| **0204** | Hills |')).toEqual(['0204|Hills||']);
    expect(hexesIn('0204: A mill, burnt.\n0205: Two graves, open.')).toEqual([
      '0204|||A mill, burnt.',
      '0205|||Two graves, open.',
    ]);
  });

  test('a table beside it is not read as hexes', () => {
    const table = '|d2|Bird|\n|-|-|\n|1|Rook|\n|2|Owl|';
    const key = '|Hex|Name|\n|-|-|\n|0204|Mill|';
    for (const note of [`${table}\n\n${key}`, `${key}\n\n${table}`]) {
      expect(planOf(note).command.summary).toBe('1 hex and 1 table');
    }
    const sheet = 'Hex,Name\n204,Mill\nd2,Bird\n1,Rook\n2,Owl';
    expect(hexesIn(sheet)).toEqual(['0204||Mill|']);
    expect(remarksOn(sheet)).toHaveLength(3);
  });

  test('a table of hexes to cast is not a key, nor is a d666', () => {
    expect(planOf('d2,Hex\n1,Warts\n2,Boils').command.summary).toBe('1 table');
    expect(planOf('111,Ash\n112,Elm\n113,Oak').command.summary).toBe('1 table');
    expect(planOf('111,Ash\n112,Elm\n113,Oak', { documents: { 0: { reader: 'hexKey' } } }).command.summary).toBe(
      '3 hexes',
    );
  });
});

describe('terrain', () => {
  test.each([
    ['woodland', 'Woods'],
    ['Open Countryside', 'Plains'],
    ['hills / badlands', 'Hills'],
    ['sludge forest', 'Woods'],
    ['FORÊT', 'Woods'],
    ['wooded mountains', 'Mountains'],
    ['salt marshes', 'Swamp'],
    ['fin', undefined],
  ])('%s is like %s', (word, land) => {
    expect(nearestLand(word)).toBe(land);
  });

  test('the referee’s word is kept, once, with the numbers of the nearest', () => {
    const top = imported('Hex,Terrain\n0201,peat bog\n0202,Peat  Bog\n0203,glass', {
      likes: [{ name: 'glass', like: 'Desert' }],
    });
    expect(top.hex('0202').terrain).toBe('peat bog');
    expect(top.reader.rules.terrains.slice(9)).toMatchObject([
      { name: 'peat bog', like: 'Swamp', mp: 3, n: 3 },
      { name: 'glass', like: 'Desert', mp: 2, n: 2 },
    ]);
  });

  test('a column of prose adds few terrains and loses no words', () => {
    const rows = Array.from({ length: 90 }, (_, at) => `02.${at + 10},wood of the ${at} owls`);
    const top = imported(['Hex,Terrain', ...rows, `0301,${'A very long slope of hills. '.repeat(3)}`].join('\n'));
    expect(top.reader.rules.terrains).toHaveLength(9 + 60);
    expect(top.hex('0299')).toMatchObject({ terrain: 'Woods', notes: 'Terrain: wood of the 89 owls' });
    expect(top.hex('0301').terrain).toBe('Hills');
  });
});

describe('Text Mapper', () => {
  test('words and labels come in any order, and a repeated hex adds to the first', () => {
    const text =
      '# a map\n0406 light-soil “Crow’s End” 20 town hill # note\n0406 "Market" ruin\n0407 water\n04.08 sand tree\n0409 glass';
    expect(hexesIn(text)).toEqual([
      '0406|hill|Crow’s End|Market¶On the map: light-soil, ruin',
      '0407|Water||',
      '0408|tree||On the map: sand',
      '0409|glass||',
    ]);
  });

  test('a site is an obvious feature, and leaves its hex unprepared', () => {
    const hex = imported('0302 forest large-town cave').hex('0302');
    expect(hex.features).toMatchObject([
      { name: 'Large town', kind: 'settlement', concealment: 0 },
      { name: 'Cave', concealment: 0 },
    ]);
    expect(hex.prepared).toBeUndefined();
  });

  test('a path keeps its waypoints, on the map or off it', () => {
    expect(planOf('0101 hill\n0101-0105-0109 road "Salt Way"\n-01-01--02-03 ley').command.paths).toEqual([
      { kind: 'road', name: 'Salt Way', waypoints: ['0101', '0105', '0109'] },
      { kind: 'ley', name: '', waypoints: ['-01-01', '-02-03'] },
    ]);
  });

  test('styling and includes are skipped by line', () => {
    const styles = [
      'hill attributes fill="red"',
      'hill path M 0,0',
      'a lib <g/>',
      'a xml <g/>',
      '<svg onload="x()"/>',
      'text font-size="9"',
      'glow stroke="white"',
      'label fill="red"',
      'license <text/>',
      'other <g/>',
      'url https://example.com/',
      'include https://example.com/a.txt',
    ];
    const plan = planOf(['0101 hill', ...styles].join('\n'));
    expect(plan.command.summary).toBe('1 hex');
    expect(plan.remarks.map(({ line }) => line)).toEqual(styles.map((_, at) => at + 2));
  });

  test('one level is read at a time', () => {
    const text = '010100 hill\n010101 swamp';
    expect(hexesIn(text)).toEqual(['0101|hill||']);
    expect(remarksOn(text)).toEqual(['2× 0101 is on level 1, and level 0 is being read.']);
    expect(hexesIn(text, { documents: { 0: { level: 1 } } })).toEqual(['0101|Swamp||']);
  });

  test('an Obsidian note gives its map, its layout and its tables', () => {
    const text =
      '# Vale\n```text-mapper\noption horizontal\noption swap-even-odd\n0101 hill\n```\n## Birds\n1. Rook\n2. Owl';
    expect(planOf(text).command.summary).toBe('1 hex and 1 table');
    expect(imported(text).reader.campaign.layout).toEqual({ tops: 'pointy', shifted: 'odd' });
  });
});

test('two labels in one cell are reported, and make no hex far away', () => {
  const key = 'Hex,Terrain\n"0201, 0202",Hills\n0301,Swamp';
  expect(hexesIn(key)).toEqual(['0301|Swamp||']);
  expect(remarksOn(key)).toEqual(['2× “0201, 0202” is not a hex label such as 0802 or 8,2.']);
});
