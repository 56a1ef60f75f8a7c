import type { TNode } from 'txml/txml';
import { refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { columnOf } from '../../core/geometry/label-style';
import { type Document, stemOf } from '../text/document';
import { decodeEntities } from '../text/entities';
import { cellText, type Row } from '../text/sheet';
import { attribute, elements, rawText } from '../text/xml';
import { parseXml } from './xml';

// An .xlsx workbook is a zip of XML files: a list of sheets, each sheet's cells, and the texts and styles that they share.

type NumberFormat = 'date' | 'percent' | 'number';

interface Shared {
  texts: string[];
  formats: NumberFormat[];
  /** The day that dates count from, in milliseconds since 1970. */
  dayZero: number;
}

const DAMAGED = 'This workbook is damaged. Open it in a spreadsheet and save it again.';
const MOST_CELLS = 10_000_000;
const DAY = 86_400_000;
/** The name that a spreadsheet gives a new sheet, in several languages. */
const UNNAMED = /^(?:sheet|tabelle|feuille?|hoja|foglio|planilha|blad) ?\d*$/i;
/** The numbers of the formats that a workbook does not spell out. */
const BUILT_IN_DATE = /^(?:1[4-7]|2[27-9]|3[0-6]|5[0-8])$/;
const BUILT_IN_PERCENT = /^(?:9|10)$/;

/** A document for each sheet that has anything in it. `parts` are the XML files of the workbook's zip. */
export function readWorkbook(fileName: string, parts: ReadonlyMap<string, Uint8Array>): Document[] {
  const part = (path: string): TNode | undefined => {
    const bytes = parts.get(path.startsWith('/') ? path.slice(1) : `xl/${path}`);
    return bytes && parseXml(new TextDecoder().decode(bytes), DAMAGED);
  };
  const links = elements(part('_rels/workbook.xml.rels'), 'Relationship');
  const linked = (type: string): TNode | undefined =>
    part(
      attribute(
        links.find((link) => attribute(link, 'Type').endsWith(type)),
        'Target',
      ),
    );
  const book = part('workbook.xml');
  const from1904 = /^(?:1|true)$/.test(attribute(elements(book, 'workbookPr')[0], 'date1904'));
  const shared: Shared = {
    texts: elements(linked('/sharedStrings'), 'si').map(richText),
    formats: numberFormats(linked('/styles')),
    dayZero: from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };

  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  const read = new Set<string>();
  const room = { cells: MOST_CELLS };
  return elements(book, 'sheets', 'sheet').flatMap((sheet) => {
    const id = attribute(sheet, Object.keys(sheet.attributes).find((key) => key.endsWith(':id')) ?? '');
    const target = targets.get(id) ?? '';
    // Sheets that all claimed one part could make a small file take any time.
    if (read.has(target)) refuse(DAMAGED);
    read.add(target);
    const rows = rowsOf(part(target) ?? refuse(DAMAGED), shared, room);
    const name = attribute(sheet, 'name');
    const title = UNNAMED.test(name) ? stemOf(fileName) : name;
    return rows.length > 0 ? { name: `${fileName}: ${name}`, title, namesItsTable: title === name, rows } : [];
  });
}

/** A text may be in runs of different fonts, and writes a control character as `_x000D_`. */
function richText(node: TNode | undefined): string {
  const text = decodeEntities([...elements(node, 't'), ...elements(node, 'r', 't')].map(rawText).join(''));
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** What each style shows a number as. */
function numberFormats(styles: TNode | undefined): NumberFormat[] {
  const codes = new Map(
    elements(styles, 'numFmts', 'numFmt').map((it) => [attribute(it, 'numFmtId'), attribute(it, 'formatCode')]),
  );
  return elements(styles, 'cellXfs', 'xf').map((style) => {
    const id = attribute(style, 'numFmtId');
    // Quoted text, escapes and bracketed colours are no part of the pattern.
    const code = (codes.get(id) ?? '').slice(0, 200).replace(/"[^"]*"|\\.|\[[^\]]*\]/g, '');
    if (BUILT_IN_DATE.test(id) || /[dy]|mmm/i.test(code)) return 'date';
    return BUILT_IN_PERCENT.test(id) || code.includes('%') ? 'percent' : 'number';
  });
}

/** `room` counts the empty cells too, since one far cell in each row could otherwise fill the memory. */
function rowsOf(sheet: TNode, shared: Shared, room: { cells: number }): Row[] {
  let line = 0;
  return elements(sheet, 'sheetData', 'row').flatMap((row) => {
    line = Number(/^\d{1,7}$/.exec(attribute(row, 'r'))?.[0] ?? line + 1);
    const cells: string[] = [];
    let column = 0;
    for (const cell of elements(row, 'c')) {
      column = columnOf(/^[A-Z]{1,3}/.exec(attribute(cell, 'r'))?.[0] ?? '') || column + 1;
      const text = cellText(textOfCell(cell, shared).replace(/\r\n?/g, '\n'));
      if (!text) continue;
      while (cells.length < column) cells.push('');
      cells[column - 1] = text;
    }
    room.cells -= cells.length;
    if (room.cells < 0) refuse(`This workbook spans more than ${grouped(MOST_CELLS)} cells, which is the limit.`);
    return cells.length > 0 ? { line, cells } : [];
  });
}

/** A formula gives the value that it last had. */
function textOfCell(cell: TNode, { texts, formats, dayZero }: Shared): string {
  const [type, value] = [attribute(cell, 't'), decodeEntities(rawText(elements(cell, 'v')[0]))];
  if (type === 'inlineStr') return richText(elements(cell, 'is')[0]);
  if (value === '') return '';
  if (type === 's') return texts[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  const number = Number(value);
  if ((type !== '' && type !== 'n') || !Number.isFinite(number)) return value;
  const format = formats[Number(attribute(cell, 's'))];
  const date = format === 'date' && new Date(dayZero + number * DAY).toJSON();
  if (date) return date.slice(0, 10);
  // Fifteen digits are all that a spreadsheet shows. The rest are the error of binary fractions.
  const shown = (scaled: number): number => Number(scaled.toPrecision(15));
  return format === 'percent' ? `${shown(number * 100)}%` : String(shown(number));
}
