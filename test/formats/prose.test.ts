import { describe, expect, test } from 'vitest';
import { tableTop } from '../core/table-top';
import { zip } from './files';
import { hexesIn, imported, opened, planOf, previewOfFile, tablesIn } from './importing';
import { untidy } from './untidy';

const pagesOf = (top) => top.reader.all('page').map(({ title, text }) => [title, text]);

describe('a key in prose', () => {
  const HEXES = ['0304|Hills|Île Grise|A cairn, half fallen.¶1000 crows roost here.', '0305|Swamp|Eel Mere|Traps.'];
  const key = (first, second, lead = '') =>
    `${first}\n${lead}A cairn, half fallen.\n\n1000 crows roost here.\n\n${second}\nTraps.`;

  test.each([
    ['headings', key('## 0304 Île Grise (Hills)', '## 0305 Eel Mere (swamp)')],
    ['headings with Hex', key('### HEX 304: Île Grise, Hills', '### hex 305 — Swamp: Eel Mere')],
    ['underlined headings', key('0304 Île Grise (Hills)\n---', '0305 Eel Mere (Swamp)\n---')],
    ['bold lines', key('**0304 - Île Grise**', '__0305__ Eel Mere [Swamp]', '*Hills.* ')],
    ['plain lines', key('0304 Île Grise', '0305. Eel Mere - Swamp', 'Terrain: hills\n')],
    ['dashed labels', key('# 03-04 Île Grise', '# 03-05 Eel Mere (Swamp)', '- **TERRAIN**: Hills\n')],
    ['lettered labels', key('## C4: Île Grise (Hills)', '## C5: Eel Mere (Swamp)')],
  ])('under %s', (_, text) => {
    for (const variant of [
      ...untidy(text),
      `The Vale\n\n${text}`,
      `# 2024 campaign\n\n${text.replace(/^# /gm, '## ')}`,
    ]) {
      expect(hexesIn(variant), variant).toEqual(HEXES);
      expect(tablesIn(variant)).toEqual([]);
    }
  });

  test('a name that holds a terrain word stays a name', () => {
    expect(hexesIn('## 0304 Black Forest\nOaks.\n## 0305 Woods\nWater drips.')).toEqual([
      '0304||Black Forest|Oaks.',
      '0305|Woods||Water drips.',
    ]);
  });

  test.each([
    '## Hexes\n### 0304 Tor\nCold.\n### 0305\nWet.',
    '0304 - Tor\nCold.\n0305\nWet.',
    '| Hex | Name |\n|-|-|\n| 0304 | Tor |\n\n## 0304\nCold.\n## 0305\nWet.',
  ])('it is not taken for a sheet or a map: %j', (text) => {
    expect(hexesIn(text)).toEqual(['0304||Tor|Cold.', '0305|||Wet.']);
  });

  test('an entry may start on its label’s line', () => {
    expect(hexesIn('**0304 Tor.** A cairn.\n- **0305** Mere: Eels live here.')).toEqual([
      '0304||Tor|A cairn.',
      '0305||Mere|Eels live here.',
    ]);
  });

  test('lists stay in the notes, a table with a die is a table too, and other prose makes pages', () => {
    const table = '|d2|Who|\n|-|-|\n|1|[[Rumours]]|\n|2|Maid|';
    const text = `# Vale\nA wet land.\n## 0304 Tor\n- Rook\n- Owl\n### D2 Visitors\n${table}\n## 0305\n## Rumours\nGold.`;
    const top = imported(text);
    expect(top.hex('0304').notes).toBe(`- Rook\n- Owl\n### D2 Visitors\n${table}`);
    expect(tablesIn(text)).toEqual([['D2 Visitors d2', '1 [[Rumours]]', '2 Maid']]);
    expect(pagesOf(top)).toEqual([
      ['Vale', 'A wet land.'],
      ['Rumours', 'Gold.'],
    ]);
  });

  test('750 headed hexes with lists are no tables', () => {
    const entries = Array.from(
      { length: 750 },
      (_, at) => `## ${10 + (at % 30)}${10 + Math.floor(at / 30)}\n- A\n- B\n- C`,
    );
    expect(planOf(entries.join('\n')).command.summary).toBe('750 hexes');
  });

  test.each([
    '## 1.1 Birds\n- Rook\n- Owl\n## 1.2 Fish\n- Eel\n- Pike',
    '## D4 Birds\n- Rook\n- Owl\n## D6 Fish\n- Eel\n- Pike',
  ])('numbered sections and dice are no hexes: %j', (text) => {
    expect(planOf(text).command.summary).toBe('2 tables');
  });
});

describe('a folder of notes', () => {
  const VAULT = {
    'Hexes/0304.md': '---\nterrain: hills\ntags:\n  - cold\n  - high\n---\n# Tor\n\nAsk [[Ysolde]] about [[Eel Mere]].',
    'Hexes/Eel Mere.md': '---\nHex-Q: 3\nhex-r: "5"\nhex-terrain: Swamp\n---\nEels.',
    'Ford.md': '---\nhex: 0405\n---\n*Water.* Knee deep.',
    '0406 Mill.md': 'Burnt.',
    'Ysolde.md': '# Ysolde\nA trapper of [[Hexes/Eel Mere#Bank|the mere]].\n\n- [ ] Paid\n- [x] Met',
    'Birds.md': '| d2 | Bird |\n|-|-|\n|1|Rook|\n|2|Owl|',
  };
  const HEXES = [
    '0304|Hills|Tor|Ask [[Ysolde]] about [[0305|Eel Mere]].¶Tags: cold, high',
    '0305|Swamp|Eel Mere|Eels.',
    '0405|Water|Ford|Knee deep.',
    '0406||Mill|Burnt.',
  ];

  test.each([
    ['chosen together', VAULT],
    [
      'in a zip',
      { 'vault.zip': zip({ ...VAULT, '.obsidian/app.json': '{}', '__MACOSX/._Ford.md': '\0', 'map.png': 'x' }) },
    ],
    [
      'in a zip with backslashes',
      {
        'vault.zip': zip(
          Object.fromEntries(
            Object.entries({ ...VAULT, '.obsidian/app.json': '{}', 'Empty/': '' }).map(([name, text]) => [
              `Vault/${name}`.replaceAll('/', '\\'),
              text,
            ]),
          ),
        ),
      },
    ],
    ['saved on Windows', Object.fromEntries(Object.entries(VAULT).map(([name, text]) => [name, untidy(text)[1]]))],
  ])('%s', async (_, chosen) => {
    const files = await opened(chosen);
    expect(hexesIn(files)).toEqual(HEXES);
    expect(tablesIn(files)).toEqual([['Bird d2', '1 Rook', '2 Owl']]);
    expect(pagesOf(imported(files))).toEqual([['Ysolde', 'A trapper of [[0305|the mere]].\n\n- [ ] Paid\n- [x] Met']]);
    expect(previewOfFile(files).warnings).toEqual([]);
  });

  test('a hex’s note may list its neighbours', async () => {
    const text = '- **0305** Mere\n- **0404** Ford';
    expect(hexesIn(await opened({ '0304 Tor.md': text, 'Ysolde.md': 'A trapper.' }))).toEqual([`0304||Tor|${text}`]);
  });

  test('pages that cannot have their titles get others', async () => {
    const files = await opened({ 'a/Inn.md': 'One.', 'b/inn.md': 'Two.', 'A {b}.md': 'Three.', '8,2.md': 'Four.' });
    expect(pagesOf(imported(files)).map(([title]) => title)).toEqual(['Inn', 'inn 2', 'A b', '8,2 notes']);
  });

  test('a shared page that gains text becomes private', async () => {
    const top = tableTop();
    top.world.records.page.set('p', { id: 'p', title: 'ysolde', text: 'A friend.', shared: true });
    imported(await opened({ 'Ysolde.md': 'A spy.', '0304.md': 'Tor.' }), {}, top);
    expect(top.reader.all('page')).toEqual([{ id: 'p', title: 'ysolde', text: 'A friend.\n\nA spy.' }]);
  });
});

describe('the preview', () => {
  test('asks when two shapes fit about as well, and takes the answer', () => {
    const text = '## 1066\n- Rook\n- Owl\n## 1215\n- Eel\n- Pike';
    expect(previewOfFile(text).documents).toMatchObject([{ unsure: true, reader: 'proseKey' }]);
    expect(planOf(text, { documents: { 0: { reader: 'tables' } } }).command.summary).toBe('2 tables');
    expect(previewOfFile(text.replace('1066', '0101')).documents).toMatchObject([{ unsure: false }]);
  });

  test('says first when most of a file, or a whole file, is skipped', async () => {
    expect(previewOfFile('Hex,Name\n0304,Tor\nx,a\ny,b\nz,c').warnings).toEqual([
      'Most of this is skipped: 3 of 5 lines.',
    ]);
    const files = await opened({ 'key.csv': 'Hex,Name\n0304,Tor', 'rules.pdf': '%PDF-1.7' });
    expect(previewOfFile(files).warnings).toEqual([expect.stringMatching(/^“rules.pdf” is left out. This is a PDF/)]);
  });
});
