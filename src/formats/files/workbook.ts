import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { columnOf } from '../../core/geometry/label-style';
import { type Document, stemOf } from '../text/document';
import { cellText } from '../text/sheet';

const MOST_CELLS = 10_000_000;
const ADDRESS = /\sr\s{0,9}=\s{0,9}["']([A-Z]*)(\d+)["']/g;
/** The name that a spreadsheet gives a new sheet, in several languages. */
const UNNAMED = /^(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad) ?\d*$/i;

/** The library fills in every cell up to the furthest, so one far cell in a small file could fill the memory. */
function checkArea(parts: ReadonlyMap<string, Uint8Array>): void {
  let cells = 0;
  for (const bytes of parts.values()) {
    let [columns, rows, emptyRows] = [0, 0, 0];
    for (const [, letters, number] of new TextDecoder().decode(bytes).matchAll(ADDRESS)) {
      if (letters) [columns, rows] = [Math.max(columns, columnOf(letters)), Math.max(rows, Number(number))];
      else emptyRows = Math.max(emptyRows, Number(number));
    }
    cells += columns * rows + emptyRows;
  }
  if (cells > MOST_CELLS) {
    refuse(
      `This workbook spans more than ${grouped(MOST_CELLS)} cells, which is the limit. Delete its empty rows and columns.`,
    );
  }
}

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  // Fifteen digits are all that a spreadsheet shows. The rest are the error of binary fractions.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return cellText(String(value ?? '').replace(/\r\n?/g, '\n'));
}

/** A document for each sheet that has anything in it. `parts` are the XML files of the workbook's zip. */
export async function readWorkbook(fileName: string, parts: ReadonlyMap<string, Uint8Array>): Promise<Document[]> {
  checkArea(parts);
  // The library would unpack the zip with no limit, and in workers of its own. It is given one that is not compressed.
  const sheets = await readXlsxFile(new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 })).buffer).catch(() =>
    refuse('This workbook is damaged. Open it in a spreadsheet and save it again.'),
  );
  return sheets.flatMap(({ sheet, data }) => {
    const rows = data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }));
    const used = rows.filter(({ cells }) => cells.some(Boolean));
    const title = UNNAMED.test(sheet) ? stemOf(fileName) : sheet;
    return used.length > 0 ? { name: `${fileName}: ${sheet}`, title, namesItsTable: title === sheet, rows: used } : [];
  });
}
