import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/core/campaign/presets';
import { readProcedure, writeProcedure } from '../../../src/core/campaign/procedure-file';

const procedures = PRESETS.map(({ procedure }) => procedure);
const saved = writeProcedure(procedures[0]);

test.each(procedures)('$name comes back whole from its file, whatever the order of its keys', (procedure) => {
  expect(readProcedure(writeProcedure(procedure))).toEqual(procedure);
  expect(readProcedure(JSON.stringify({ ...procedure, hexwatchProcedure: 1 }))).toEqual(procedure);
});

test.each(['', 'hex,terrain\n0101,Woods', '{"name": "A Foundry table"}', 'Notes on "hexwatchProcedure": 1'])(
  '%j is left for another reader',
  (text) => expect(readProcedure(text)).toBeUndefined(),
);

test.each([
  ['cut short', saved.slice(0, 400), /cut short/],
  ['from a newer version', saved.replace('Procedure": 1', 'Procedure": 2'), /newer Hexwatch/],
  ['with a row past its die', saved.replace('"upTo": 1', '"upTo": 7'), /A d6 has no 7.*checks\.0\.rows\.0\.upTo/],
  ['with a part missing', saved.replace('"sides": 6,', ''), /missing.*checks\.0\.sides/],
])('a file %s is refused with the cause', (_, text, cause) => expect(() => readProcedure(text)).toThrow(cause));
