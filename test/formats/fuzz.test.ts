import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/core/common/refusal';
import { parseNotation } from '../../src/core/dice/notation';
import { planImport } from '../../src/formats/plan';
import { previewOf } from '../../src/formats/preview';
import { readSource } from '../../src/formats/source';
import { tableTop } from '../core/table-top';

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
];
const SOUND = [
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
      fc.constantFrom(undefined, undefined, 'map', 'tables'),
      (text, shape, readAs) => {
        const top = tableTop();
        const source = orRefused(() => readSource(text, readAs));
        const plan =
          source && orRefused(() => planImport(source, 'File', top.reader, { shapes: { 0: shape }, moveParty: true }));
        if (!plan) return;
        previewOf(plan, source, 'File', top.reader);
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
