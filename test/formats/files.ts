import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';

// Small files in the binary formats, made the way their programs make them.

export function zip(files) {
  const bytes = Object.entries(files).map(([name, it]) => [name, typeof it === 'string' ? strToU8(it) : it]);
  return zipSync(Object.fromEntries(bytes));
}

function cellXml(value, address) {
  if (value === '') return '';
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is></c>`;
}

function rowsXml(rows) {
  const cells = (row, line) => row.map((value, at) => cellXml(value, String.fromCharCode(65 + at) + line)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** An .xlsx file from `{ sheet: rows }`. In place of its rows, a sheet may be given as XML, and use `texts`. */
export function workbook(sheets, texts = []) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = names.map(
    (_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const parts = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
  ]);
  return zip({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Id="t" Type="${type}/styles" Target="styles.xml"/><Relationship Id="u" Type="${type}/sharedStrings" Target="/xl/texts.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>',
    'xl/texts.xml': `<sst>${texts.map((text) => `<si>${text}</si>`).join('')}</sst>`,
    ...Object.fromEntries(parts),
  });
}

/** The XML of a Worldographer map of three columns and two rows, with `more` after its tiles. */
export function worldXml(more = '', { orientation = 'COLUMNS', first = 0 } = {}) {
  const column = (...tiles) => `<tilerow>\n${tiles.map((tile) => `${tile}\t1\t0\t0\t0\tZ\n`).join('')}</tilerow>\n`;
  return `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="${orientation}">
<gridandnumbering numberFirstCol="${first}" numberFirstRow="${first}" numberOrder="COL_ROW" />
<terrainmap>Blank\t2\tClassic/Flat Swamp\t0\tHills\t1</terrainmap>
<tiles viewLevel="WORLD" tilesWide="3" tilesHigh="2">\n${column(0, 2)}${column(1, 1)}${column(2, 0)}</tiles>
${more}
</map>\n`;
}

export function wxx(xml) {
  return gzipSync(Buffer.from(`\ufeff${xml}`, 'utf16le').swap16());
}
