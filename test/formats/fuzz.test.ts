import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/common/refusal';
import { parseNotation } from '../../src/core/dice/notation';
import { READERS } from '../../src/formats/readers';
import { tableTop } from '../core/table-top';
import { workbook, worldXml, wxx, zip } from './files';
import { opened, planOf, previewOfFile } from './importing';

const SEEDED = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 600) };
const PIECES = [
  ...'\n\n\n||,,;\t"“*_`\\[]{}<>#^-–+.: 012',
  'd6',
  'd0',
  'd66',
  '2d6',
  '0d6',
  'd%',
  '00',
  '0101',
  '1-3',
  '9999999',
  '-01',
  '1. ',
  '- ',
  '|-|-|',
  '[[',
  ']]',
  'Hex',
  'x,y',
  'Terrain',
  'Woods',
  'Swamp',
  'town',
  'road',
  '```',
  'text-mapper',
  'option horizontal',
  '&#x110000;',
  '\ud83d',
  'Night table: ',
  'constructor',
  '__proto__',
  '## ',
  '**',
  '---',
  'hex: ',
  'B3',
  '2-Jan',
  '50%',
  'Weight',
  'GM',
  'Referee:',
  'Terrain: ',
];
const SOUND = [
  '# Vale\nWet.\n## 0101 Mill (Forest)\nOld.\n\n|d2|Bird|\n|-|-|\n|1-2|Rook|\n**Hex 0102** Tor\n- Terrain: hills',
  '---\nhex-q: 3\nhex-r: 5\nterrain: fen\n---\n# Mere\nSee [[0304|the camp]].',
  ',A,B\n1,Woods,Hills\n2,Woods,Water',
  'Hex,Type,GM notes\n01-01,Woods,Trap\n2-Jan,Hills,',
  ';road\n3,[2d4] wolves by a [tree]\n1,a [red|blue] cart\n;tree\n1,oak',
  'Terrain,Chance,Result,Secret\nWoods,50%,Elk,Tame\n,50%,Boar,\nSwamp,1 in 6,Eel,',
  'Woods,,,Swamp,\nd6,Beast,,d4,Beast\n2-Jan,Elk,,1,Eel\n6-Mar,Boar,,2-4,Newt',
  'Hex,Terrain,Name,Feature name,Feature CS\n0101,Woods,"A, b",Well,5\n0102,fen,,,',
  '0101 forest town "A"\n0102 water\n0101-0102 road\n# terrain water = "Mere" like Water',
  '# A\n|d6|Woods|Swamp|\n|-|-|-|\n|1-3|B|[[B]]|\n|4-6|x|—|\n# B (d2)\n1. a\n2. b\n^b',
  'Beast,Woods,Swamp\nElk,1-3,—\nEel,4-6,1-6',
  '{"name":"A","formula":"1d2","results":[{"range":[1,1],"text":"<p>a</p>"},{"range":[2,2],"name":"b"}]}',
];

const noise = (maxLength) => fc.string({ unit: fc.constantFrom(...PIECES), maxLength, size: 'max' });
const damaged = fc
  .tuple(fc.constantFrom(...SOUND), fc.array(fc.tuple(fc.nat(), fc.nat(6), noise(2)), { maxLength: 5 }))
  .map(([sound, edits]) =>
    edits.reduce(
      (text, [at, cut, put]) =>
        text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut),
      sound,
    ),
  );

/** A refusal is an answer. Anything else that is thrown is a fault. */
function orRefused(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test.each([
  ['noise', noise(40)],
  ['a damaged file', damaged],
])('%s is refused, or else previewed and imported whole', (_, texts) => {
  let whole = 0;
  fc.assert(
    fc.property(
      texts,
      fc.constantFrom(undefined, 'one', 'columns', 'inverted'),
      fc.option(fc.constantFrom(...Object.keys(READERS)), { freq: 2, nil: undefined }),
      (text, shape, reader) => {
        const top = tableTop();
        const choices = { name: 'File', documents: { 0: { reader } }, tables: { 0: { shape } }, moveParty: true };
        const plan = orRefused(() => planOf(text, choices, top));
        if (!plan) return;
        previewOfFile(text, choices, top);
        expect(top.try({ type: 'importFile', ...plan.command })).toMatchObject({ status: 'done' });
        if (plan.command.summary) whole++;
      },
    ),
    SEEDED,
  );
  expect(whole).toBeGreaterThan(SEEDED.numRuns / 10);
});

test('dice notation is refused, or else within the limit', () => {
  const notation = fc.string({ unit: fc.constantFrom(...'0123456789dddD%khlx×*+-− ', '66', '1000'), maxLength: 10 });
  fc.assert(
    fc.property(notation, (typed) => {
      const terms = orRefused(() => parseNotation(typed)) ?? [];
      expect(terms.reduce((sum, { dice }) => sum + (dice?.count ?? 0), 0)).toBeLessThanOrEqual(1000);
    }),
    SEEDED,
  );
});

const edited = (bytes, edits) => {
  const copy = Uint8Array.from(bytes);
  for (const [at, byte] of edits) copy[at % copy.length] = byte;
  return copy;
};
const spliced = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(8), noise(2))
    .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
const byteEdits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 });
const cell = fc.oneof(noise(2), fc.nat(1300), fc.double({ noNaN: true }), fc.date({ noInvalidDate: true }));
const MAP = worldXml(
  '<features><feature type="Inn"><location x="375" y="300"/><label>A</label></feature></features>' +
    '<notes><note x="150" y="150" title="B"><notetext><![CDATA[<p>C</p>]]></notetext></note></notes>',
);
const workbooks = fc
  .tuple(
    fc.constantFrom(['Hex', 'Name'], ['d6', 'Who'], ['Weight', 'Who']),
    fc.array(fc.array(cell, { maxLength: 3 }), { maxLength: 4 }),
  )
  .map(([header, rows]) => workbook({ Sheet: [header, ...rows] }));
const vaults = fc
  .dictionary(fc.constantFrom('0101.md', 'B3 Tor.md', 'a/Inn.md', 'inn.md', '[x].md', 'key.csv'), damaged)
  .map(zip);

test.each([
  ['workbook', workbooks],
  [
    'workbook’s XML',
    spliced('<row r="1"><c r="A1"><v>101</v></c><c r="B1" t="str"><v>Hills</v></c></row>').map((xml) =>
      workbook({ xml }),
    ),
  ],
  ['Worldographer map', spliced(MAP).map(wxx)],
  ['zip of notes', vaults],
])('a damaged %s is refused, or else imported whole', async (_, files) => {
  let whole = 0;
  const numRuns = SEEDED.numRuns / 4;
  await fc.assert(
    fc.asyncProperty(files, fc.option(byteEdits, { freq: 2, nil: [] }), async (file, edits) => {
      const top = tableTop();
      const found = await opened({ file: edited(file, edits) }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      const plan = found && orRefused(() => planOf(found, {}, top));
      if (!plan) return;
      previewOfFile(found, {}, top);
      expect(top.try({ type: 'importFile', ...plan.command })).toMatchObject({ status: 'done' });
      if (plan.command.summary) whole++;
    }),
    { ...SEEDED, numRuns },
  );
  expect(whole).toBeGreaterThan(numRuns / 20);
});
