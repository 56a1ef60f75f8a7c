import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { workbook, worldXml, wxx, zip } from './files';
import { opened, planOf, remarksOn } from './importing';

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at + 1)).join('\n');
const key = (count) => `x,y\n${lines(count, (at) => `${at % 400},${Math.floor(at / 400)}`)}`;
const chain = (depth) => lines(depth, (at) => `# T${at}\n|d1|x|\n|-|-|\n|1|${at < depth ? `[[T${at + 1}]]` : 'End'}|`);

test.each([
  ['100,000 hexes', key(100_001)],
  ['100,000 hexes', lines(100_001, (at) => `${at % 400}.${Math.floor(at / 400)} hill`)],
  ['100,000 hexes', '0101-999999.01 road'],
  ['10,000 rows', lines(10_001, (at) => `${at}. Rat`)],
  ['10,000 rows', lines(10_001, () => 'Rat')],
  ['10,000 rows', JSON.stringify({ results: Array(10_001).fill({ range: [1, 1] }) })],
  ['10,000 tables', lines(10_001, (at) => `# T${at}\n- Rat`)],
  ['20 deep', chain(21)],
  ['1,000 dice', '1001d6,Thing\n1001-6006,Rat'],
  ['1,000 dice', 'd1,Thing\n1,1001d6 rats'],
])('refuses more than %s, by name (%#)', (limit, text) => {
  expect(() => planOf(text)).toThrow(limit);
});

test('takes what is just within the limits', () => {
  expect(planOf(key(100_000)).command.summary).toBe('100,000 hexes');
  expect(planOf(lines(10_000, (at) => `${at}. Rat`)).tables[0].table.rows).toHaveLength(10_000);
  expect(planOf(chain(20)).command.summary).toBe('20 tables');
  expect(planOf('d1,Thing\n1,1000d6 rats').command.summary).toBe('1 table');
});

test('refuses more than 20 MB, and bytes that are not UTF-8', async () => {
  await expect(opened({ big: new Uint8Array(20_000_001) })).rejects.toThrow('20 MB');
  await expect(opened({ key: Buffer.from('Hex,Name\n0101,Forêt', 'latin1') })).rejects.toThrow('Save it as UTF-8');
  await expect(opened({ key: Buffer.from('\ufeffHex', 'utf16le') })).rejects.toThrow('Save it as UTF-8');
});

test.each([
  [' \n', 'empty'],
  ['Dear Ann, thank you for the map.', 'not a table, a hex key, a map or a Hexwatch backup. Line 1'],
  [
    'We left the village at dawn and walked north along the river until\nthe path gave out among the reeds, where we lost a boot and most of\nour patience.',
    'not a table',
  ],
  ['Buy milk.\nRing the vet.\nPost the map.', 'not a table'],
  ['{"name": "Tom", "items": []}', 'neither a Hexwatch backup nor a Foundry RollTable'],
  ['{"name": "Way", "results": [', 'damaged or cut short'],
  ['<!DOCTYPE html>\n<p>Hi</p>', 'web page'],
  ['<svg xmlns="http://www.w3.org/2000/svg">\n<g/>\n</svg>', 'web page'],
  ['Hex,Terrain\n', 'no rows'],
])('says why %j cannot be imported', (text, cause) => {
  expect(() => planOf(text)).toThrow(cause);
});

test.each(['Name,Town\nAnn,Leeds\nBob,York', 'Year,Reign\n1066,Will\n1100,Hal'])(
  '%j is neither a table nor a key',
  (text) => {
    expect(planOf(text).command.summary).toBe('');
    expect(planOf(text).problem).toMatch(/no die, and no column of rolls or hex labels/);
  },
);

test('tables that call each other in a loop are pointed out', () => {
  expect(remarksOn('# A\n1. [[B]]\n2. End\n# B\n1. [[A]]\n2. End')).toEqual([
    expect.stringMatching(/^2\? “A” calls itself/),
  ]);
});

test.each([
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')],
  ['a picture', Buffer.from('\xff\xd8\xff\xe0', 'latin1')],
  ['a PDF', '%PDF-1.4'],
  ['a Word file', zip({ 'word/document.xml': '<w/>' })],
  ['an old .xls', Buffer.from('\xd0\xcf\x11\xe0\xa1\xb1', 'latin1')],
  ['an OpenDocument file', zip({ mimetype: 'x', 'content.xml': '<x/>' })],
  ['a gzip file', gzipSync('Hex,Name')],
  ['damaged', workbook({ Key: [['Hex']] }).subarray(0, 300)],
  ['damaged', wxx(worldXml()).subarray(0, 200)],
  ['damaged', wxx(worldXml().slice(0, -30))],
])('a file that cannot be read is named: %s', async (what, file) => {
  await expect(opened({ 'key.csv': file })).rejects.toThrow(what);
});

test('the limit counts what a zip or gzip unpacks to, whatever size it claims', async () => {
  const large = new Uint8Array(21_000_000);
  const honest = Buffer.from(zip({ 'a.md': large }));
  const lying = Buffer.from(honest);
  // The unpacked size stands at byte 22 of the file's header, and at byte 24 of its entry in the directory.
  lying.writeUInt32LE(10, 22);
  lying.writeUInt32LE(10, lying.lastIndexOf('PK\x01\x02') + 24);
  for (const file of [honest, lying, gzipSync(large)]) await expect(opened({ file })).rejects.toThrow('20 MB');
});

test('a refusal of pasted text names no file', async () => {
  await expect(opened({ '': '<table><tr>' })).rejects.toThrow(/^This is a web page/);
});
