import { Zip, ZipPassThrough } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { refuse } from '../../core/common/refusal';
import { type Document, stemOf } from '../text/document';
import { cellText } from '../text/sheet';
import { preparedParts } from './workbook-parts';

const DAMAGED = 'This workbook is damaged. Open it in a spreadsheet and save it again.';
/** The name that a spreadsheet gives a new sheet, in several languages. */
const UNNAMED = /^(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad) ?\d*$/i;

/** A document for each sheet that has anything in it. `parts` are the XML files of the workbook's zip. */
export async function readWorkbook(fileName: string, parts: ReadonlyMap<string, Uint8Array>): Promise<Document[]> {
  const zip = storedZip(preparedParts(parts));
  const sheets = await readXlsxFile(zip, { parseNumber: shownNumber }).catch(() => refuse(DAMAGED));
  // A sheet that is only a chart has no data.
  return sheets.flatMap(({ sheet, data = [] }) => {
    const rows = data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }));
    const used = rows.filter(({ cells }) => cells.some(Boolean));
    const title = UNNAMED.test(sheet) ? stemOf(fileName) : sheet;
    return used.length > 0 ? { name: `${fileName}: ${sheet}`, title, namesItsTable: title === sheet, rows: used } : [];
  });
}

/** The library would unpack a zip with no limit, and in workers of its own. It is given one that is not compressed. */
function storedZip(parts: ReadonlyMap<string, string>): Blob {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, xml] of parts) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(new TextEncoder().encode(xml), true);
  }
  zip.end();
  return new Blob(pieces);
}

/** Fifteen digits are all that a spreadsheet shows. The rest are the error of binary fractions. */
function shownNumber(value: string): string {
  const [scale, sign] = value.endsWith('%') ? [100, '%'] : [1, ''];
  return `${Number((Number.parseFloat(value) * scale).toPrecision(15))}${sign}`;
}

/** To the nearest minute. A time alone falls on a spreadsheet's day 0, and a date alone at midnight. */
function shownDate(date: Date): string {
  const minute: string | null = new Date(date.getTime() + 30_000).toJSON();
  return (
    minute
      ?.slice(0, 16)
      .replace('T', ' ')
      .replace(/^1899-12-30 | 00:00$/, '') ?? ''
  );
}

function textOf(value: unknown): string {
  if (value instanceof Date) return shownDate(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return cellText(String(value ?? '').replace(/\r\n?/g, '\n'));
}
