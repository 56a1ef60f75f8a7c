import { describe, expect, test } from 'vitest';
import { rollCalled } from '../../src/core/tables/roll';
import { imported, planOf, remarksOn, tablesIn } from './importing';

const BIRDS = ['Birds d4', '1 Rook', '2 Owl', '3 Wren', '4 Kite'];

describe('one table, however it is laid out', () => {
  test.each([
    ['Markdown', '# Birds\n\n| d4 | Bird |\n|---|---|\n| 1 | Rook |\n| 2 | Owl |\n| 3 | Wren |\n| 4 | Kite |'],
    ['no outer pipes', '## Birds\nD4 | Bird\n--- | ---\n1 | Rook\n2 | Owl\n3 | Wren\n4 | Kite'],
    ['bold', '### Birds\n|**1d4**|**Bird**|\n|:-:|:-:|\n|**1**|**Rook**|\n|**2**|*Owl*|\n|**3**|Wren|\n|**4**|Kite|'],
    ['the die in the first body row', '# Birds\n| | |\n|-|-|\n|d4|Bird|\n|1|Rook|\n|2|Owl|\n|3|Wren|\n|4|Kite|'],
    ['a title in the header', '| Birds | |\n|-|-|\n|d4|Bird|\n|1|Rook|\n|2|Owl|\n|3|Wren|\n|4|Kite|'],
    ['no die', '# Birds\n| Roll | Bird |\n|-|-|\n|01|Rook|\n|02|Owl|\n|03|Wren|\n|04|Kite|'],
    ['no header', '# Birds\n|1|Rook|\n|-|-|\n|2|Owl|\n|3|Wren|\n|4|Kite|'],
    ['one column', '# Birds\n| Bird |\n|-|\n|Rook|\n|Owl|\n|Wren|\n|Kite|'],
    ['one column under its die', '# Birds\n| d4 |\n|-|\n|Rook|\n|Owl|\n|Wren|\n|Kite|'],
    ['side by side', '# Birds\n|d4|Bird|d4|Bird|\n|-|-|-|-|\n|1|Rook|3|Wren|\n|2|Owl|4|Kite|'],
    ['the roll last', 'Birds\nBird,d4\nRook,1\nOwl,2\nWren,3\nKite,4'],
    ['a callout', '> ## Birds\n> |d4|Bird|\n> |-|-|\n> |1|Rook|\n> |2|Owl|\n> |3|Wren|\n> |4|Kite|'],
    ['front matter', '---\ntags: air\n---\nBirds\n=====\n1. Rook\n2. Owl\n3. Wren\n4. Kite'],
    ['numbers with brackets', 'Birds:\n1) Rook\n2) Owl\n3) Wren\n4) Kite'],
    ['every item numbered 1', '# Birds\n1. Rook\n1. Owl\n1. Wren\n1. Kite'],
    ['bullets', '**Birds**\n\n- Rook\n- Owl\n* Wren\n• Kite'],
    ['numbered bullets', '# Birds\n- 1: Rook\n- 2: Owl\n- 3: Wren\n- 4: Kite'],
    ['bare numbers', 'Birds\nd4 Result\n1 Rook\n2 Owl\n3 Wren\n4 Kite'],
    ['bare numbers under a named header', 'Birds\n\nd4 Bird\n1 Rook\n2 Owl\n3 Wren\n4 Kite'],
    ['plain lines', 'Birds\n\nRook\nOwl\nWren\nKite'],
    ['plain lines under a heading', '# Birds\nRook\nOwl\n\nWren\nKite'],
    ['commas', 'Birds,\nd4,Bird\n1,Rook\n2,Owl\n3,Wren\n4,Kite'],
    ['semicolons', 'Birds\n1;Rook\n2;Owl\n3;Wren\n4;Kite'],
    ['tabs', 'Birds\n\nd4\tBird\n1\tRook\n2\tOwl\n3\tWren\n4\tKite'],
    ['a Word list', 'Birds\n1.\tRook\n2.\tOwl\n3.\tWren\n4.\tKite'],
  ])('%s', (_, text) => {
    expect(tablesIn(text)).toEqual([BIRDS]);
    const untidy = `\ufeff${text.replaceAll('\n', ' \r\n')}\r\n\r\n`;
    expect(tablesIn(untidy)).toEqual([BIRDS]);
    expect(tablesIn(text.replace(/\n(?=.*Wren)/, '\n\n'))).toEqual([BIRDS]);
  });
});

describe('rolls', () => {
  test.each([...'-\u2010\u2011\u2012\u2013\u2014\u2015\u2212'])('a range with the dash %s', (dash) => {
    expect(tablesIn(`d%,Sky\n01${dash}70,Dry\n71${dash}00,Wet`)).toEqual([['Sky d100', '1-70 Dry', '71-100 Wet']]);
  });

  test.each([
    ['a last 0 on a d10', 'd10,Sky\n1-9,Dry\n0,Wet', ['Sky d10', '1-9 Dry', '10 Wet']],
    ['a last 0 on a d100', 'd100,Sky\n1-99,Dry\n0,Wet', ['Sky d100', '1-99 Dry', '100 Wet']],
    ['a last 0 with no die', 'Roll,Sky\n1-5,Dry\n6-9,Dull\n0,Wet', ['Sky d10', '1-5 Dry', '6-9 Dull', '10 Wet']],
    ['a range that ends in 0', 'd10,Sky\n1-7,Dry\n8-0,Wet', ['Sky d10', '1-7 Dry', '8-10 Wet']],
    ['a first 00', 'd100,Sky\n00-49,Dry\n50-99,Wet', ['Sky d100', '1-49 Dry', '100 Dry', '50-99 Wet']],
    ['2d6, inferred', 'Roll,Sky\n2-6,Dry\n7-12,Wet', ['Sky 2d6', '2-6 Dry', '7-12 Wet']],
    ['d66, inferred', 'Roll,Sky\n11-16,Dry\n21-66,Wet', ['Sky d66', '11-16 Dry', '21-66 Wet']],
    ['d666, inferred', 'Roll,Sky\n111-366,Dry\n411-666,Wet', ['Sky d666', '111-366 Dry', '411-666 Wet']],
    ['open ends', '2d6,Sky\n5 or less,Dry\n6+,Wet', ['Sky 2d6', '2-5 Dry', '6-12 Wet']],
    ['a Dice Roller header', '|dice: 1d%|Sky|\n|-|-|\n|1-100|Dry|\n^sky-above', ['Sky above d100', '1-100 Dry']],
    [
      'results that begin with numbers',
      'Wolf\n2 ogres\n3 bears\nBat',
      ['File d4', '1 Wolf', '2 2 ogres', '3 3 bears', '4 Bat'],
    ],
    ['results with commas', 'Wolf, lame\nOgre, 2\nBat', ['File d3', '1 Wolf, lame', '2 Ogre, 2', '3 Bat']],
    [
      'rows with no numbers',
      'Creature,Number\nWolf,2d4\nBear,1\nElk,1d6',
      ['File d3', '1 Wolf — Number: 2d4', '2 Bear — Number: 1', '3 Elk — Number: 1d6'],
    ],
    ['one column with a header', 'Encounter\nWolf\nBear', ['Encounter d2', '1 Wolf', '2 Bear']],
    ['a nested list', '1. Wolf\n   1. lame\n   2. old\n2. Bat', ['File d2', '1 Wolf\n1. lame\n2. old', '2 Bat']],
    ['results in lower case', '- a wolf\n- an ogre\n- a bat', ['File d3', '1 a wolf', '2 an ogre', '3 a bat']],
    [
      'a wrapped item',
      '1. A wolf that\nhas one eye\n2. Ogre\n   - asleep',
      ['File d2', '1 A wolf that has one eye', '2 Ogre\nasleep'],
    ],
  ])('%s', (_, text, table) => {
    expect(tablesIn(text)).toEqual([table]);
  });

  test('eleven lines under 2d6 run from 2 to 12, and 66 lines are not a d66', () => {
    const lines = (count) => Array.from({ length: count }, (_, at) => `- Thing ${at}`).join('\n');
    const [[title, first, ...rest]] = tablesIn(`# Finds (2d6)\n${lines(11)}`);
    expect([title, first, rest.at(-1)]).toEqual(['Finds (2d6) 2d6', '2 Thing 0', '12 Thing 10']);
    expect(remarksOn(lines(66)).join()).not.toMatch(/gap|never/);
    expect(tablesIn(lines(66))[0][0]).toBe('File d066');
  });

  test('a d66 has no gap between 16 and 21', () => {
    expect(remarksOn('d66,Sky\n11-15,Dry\n16-21,Dull\n22-66,Wet')).toEqual([]);
  });

  test('gaps, overlaps and rows that cannot be read are told by line', () => {
    expect(remarksOn('d12,Sky\n1-4,Dry\n7-9,Dull\noften,Fog\n9-12,Wet\n13,Frogs')).toEqual([
      '2? “Sky” has a gap at 5–6. A roll there is made again.',
      '4× “often” is not a roll such as 3 or 4–6.',
      '5? “Sky” has an overlap at 9. The first row has it.',
      '6? 13 never comes up on d12 in “Sky”.',
    ]);
  });
});

describe('the text of a result', () => {
  test.each([
    ['a \\| b', 'a | b'],
    ['one<br>two<br/>three', 'one\ntwo\nthree'],
    ['see [[Tides|the tides]] and [[Moon]]', 'see the tides and Moon'],
    ['see [[Tides\\|the tides]]', 'see the tides'],
    ['***a*** **b *c* d**s _e_ ~~f~~ `g*h*` i_j_k 2 * 3 * 4', 'a b c ds e f g*h* i_j_k 2 * 3 * 4'],
    ['at [[0902]]', 'at [[0902]]'],
    ['[a hut](https://example.com/hut) ![a map](map.png)', 'a hut a map'],
    ['1d6*10 gold and 2d4*5 gems', '1d6*10 gold and 2d4*5 gems'],
    ['`dice: 1d6` rats, [1d6] bats, [[/r 1d6]] cats', '1d6 rats, [1d6] bats, [[/r 1d6]] cats'],
    ['<b>caf&eacute;</b> &amp; <script>x</script>', 'café & <script>x</script>'],
  ])('%s', (cell, text) => {
    expect(tablesIn(`|d1|Thing|\n|-|-|\n|1|${cell}|`)).toEqual([['Thing d1', `1 ${text}`]]);
  });

  test.each([
    ['2d1 wolves', '2 wolves'],
    ['5d1 + 5', '10'],
    ['2D1', '2'],
    ['3d1x10', '30'],
    ['1d1\u00a0×\u00a010', '10'],
    ['[4d1]', '4'],
    ['[[/r 6d1]]', '6'],
    ['1-3 hours', '1-3 hours'],
  ])('%s is rolled as %s', (cell, text) => {
    const top = imported(`|d1|Thing|\n|-|-|\n|1|${cell}|`);
    expect(top.run((game) => rollCalled(game, 'Thing', top.hex())).text).toBe(text);
  });

  test('a link to a table of the same file is a call', () => {
    const text =
      '# Road\n1. [[Folk]]\n2. `dice: [[Note^beasts]]`\n3. [[Note#Folk|someone]]\n\n# Folk\n- Monk\n- Maid\n\n|d2|x|\n|-|-|\n|1-2|Ox|\n^beasts';
    expect(tablesIn(text)[0]).toEqual(['Road d3', '1 {Folk}', '2 {Folk 2}', '3 {Folk}']);
  });
});

describe('wide tables', () => {
  const MATRIX = `# By land
|d2|Heath|City|
|-|-|-|
|1|A—Beast|A—Folk|
|2|A—Folk|Rats|
# List A: common
|d2|Beast|Folk, Heath|Folk, City|
|-|-|-|-|
|1|Hare|Shepherd|Guard|
|2|Fox|Tinker|Baker|`;

  test('a matrix calls the columns that its cells name', () => {
    expect(tablesIn(MATRIX)).toEqual([
      ['Heath d2', '1 {List A: common: Beast}', '2 {List A: common: Folk, Heath}'],
      ['City d2', '1 {List A: common: Folk, City}', '2 Rats'],
      ['List A: common: Beast d2', '1 Hare', '2 Fox'],
      ['List A: common: Folk, Heath d2', '1 Shepherd', '2 Tinker'],
      ['List A: common: Folk, City d2', '1 Guard', '2 Baker'],
    ]);
  });

  test('an inverted table makes one for each terrain, all on one die', () => {
    expect(tablesIn('Beast;Fen;Moor\nEel;1-5;—\nCrow;6-8;1\nEwe;;2-7')).toEqual([
      ['Fen d8', '1-5 Eel', '6-8 Crow'],
      ['Moor d8', '1 Crow', '2-7 Ewe'],
    ]);
  });

  test('any other is one result with details, unless the referee says otherwise', () => {
    const text = '# Camp\n|d2|Sight|Smell|\n|-|-|-|\n|1|Ash|Smoke|\n|2|Bones|—|';
    expect(tablesIn(text)).toEqual([['Camp d2', '1 Ash — Smell: Smoke', '2 Bones']]);
    expect(tablesIn(text, { tables: { 0: { shape: 'columns' } } })).toEqual([
      ['Camp: Sight d2', '1 Ash', '2 Bones'],
      ['Camp: Smell d2', '1 Smoke'],
    ]);
  });

  test('a column of levels is not a die, but can be let in', () => {
    const text = '|Level|Title|\n|-|-|\n|1|Page|\n|2|Squire|\n|3|Knight|\n|4|Lord|';
    expect(tablesIn(text)).toEqual([]);
    expect(remarksOn(text)).toEqual([expect.stringMatching(/^1× .*not for rolling. It has no die/)]);
    expect(tablesIn(text, { tables: { 0: { shape: 'one' } } })[0]).toHaveLength(5);
  });
});

describe('a file of many', () => {
  test('stacked in a spreadsheet', () => {
    expect(
      tablesIn('Day,\nd2,Sky\n1,Sun\n2,Rain\n,\nNight,\nRoll,Sky\n1,Moon\n2,Stars\n,\nd2,Wind\n1,Calm\n2,Gale'),
    ).toEqual([
      ['Day d2', '1 Sun', '2 Rain'],
      ['Night d2', '1 Moon', '2 Stars'],
      ['Wind d2', '1 Calm', '2 Gale'],
    ]);
  });

  test('plain lists with titles', () => {
    expect(tablesIn('Men\n\nAl\nBo\n\nWomen\n\nCy\nDi').map(([title]) => title)).toEqual(['Men d2', 'Women d2']);
  });

  test('an article’s prose and bullet points are reported, not imported', () => {
    const prose = 'The party sets out at dawn, and the referee keeps count of every watch that they spend on the road.';
    const points = '- Torches last for one hour, unless it is raining hard.\n- Lanterns last for four, and need oil.';
    const text = `# Travel\n${prose}\n\n${prose}\n\n${prose}\n## Light\n${points}\n## Birds\n1. Rook\n2. Owl\n3. Wren\n4. Kite`;
    expect(tablesIn(text)).toEqual([BIRDS]);
    expect(planOf(text).remarks.map(({ line, to }) => [line, to])).toEqual([
      [2, 6],
      [8, 9],
    ]);
  });
});

describe('Foundry', () => {
  const table = (name, formula, results) => ({ name, formula, results });
  const json = (value) => JSON.stringify(value, null, 1);

  test('the text is found by its field, without HTML', () => {
    const results = [
      { range: [1, 1], text: '<p>A <b>toll</b> &amp; a gate</p>' },
      { range: [2, 2], name: 'Ferry', description: '' },
      { range: [3, 3], name: '', description: '<p>[[/r 2d6]]{2d6} @UUID[Actor.x1]{geese}</p>' },
      { range: [4, 4], name: 'Ford', description: '<p>Knee deep.</p>' },
    ];
    expect(tablesIn(json({ ...table('Way', '1d4', results), _stats: { coreVersion: '13' } }))).toEqual([
      ['Way d4', '1 A toll & a gate', '2 Ferry', '3 [[/r 2d6]] geese', '4 Ford: Knee deep.'],
    ]);
  });

  test('a wrong formula is mended, and a d66 is known', () => {
    const rows = Array.from({ length: 10 }, (_, at) => ({ range: [at + 1, at + 1], text: 'x' }));
    expect(tablesIn(json(table('Ten', '1d11', rows)))[0][0]).toBe('Ten d10');
    expect(remarksOn(json(table('Ten', '1d11', rows)))[0]).toMatch(/“1d11” does not fit/);
    expect(tablesIn(json(table('Digits', '1d6*10+1d6', [{ range: [11, 66], text: 'x' }])))).toEqual([
      ['Digits d66', '11-66 x'],
    ]);
  });

  test('a list or a compendium may hold tables that call each other', () => {
    const tables = [
      table('Outer', '1d1', [{ range: [1, 1], text: 'Inner', documentCollection: 'RollTable' }]),
      table('Inner', '1d1', [{ range: [1, 1], text: 'Mole' }]),
    ];
    for (const text of [
      json(tables),
      tables.map((each) => JSON.stringify(each)).join('\n'),
      `\`\`\`json\n${json(tables)}\n\`\`\``,
    ]) {
      expect(tablesIn(text)).toEqual([
        ['Outer d1', '1 {Inner}'],
        ['Inner d1', '1 Mole'],
      ]);
    }
  });
});

describe('ranges written without a dash', () => {
  test.each([
    'Min,Max,Result\n1,3,Rook\n4,5,Owl\n6,6,Wren',
    'd6,,Result\n1,3,Rook\n4,5,Owl\n6,6,Wren',
    'Roll from\tRoll to\tResult\n1\t3\tRook\n4\t5\tOwl\n6\t6\tWren',
    'd6,Result\n"1,2,3",Rook\n"4, 5",Owl\n6,Wren',
    '| d6 | Result |\n|-|-|\n| 1, 2, 3 | Rook |\n| 4 or 5 | Owl |\n| 6 | Wren |',
  ])('%j', (text) => {
    expect(tablesIn(text)).toEqual([['File d6', '1-3 Rook', '4-5 Owl', '6 Wren']]);
  });

  test('a column of numbers beside the rolls is not their other end', () => {
    const [[, ...rows]] = tablesIn('d4,Number,Bird\n1,1,Rook\n2,2,Owl\n3,3,Wren\n4,9,Kite');
    expect(rows.at(-1)).toBe('4 Kite — Number: 9');
  });
});
