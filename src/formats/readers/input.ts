import type { TNode } from 'txml/txml';
import { guessColumns } from '../map/key-columns';
import { couldBeLabel } from '../map/key-labels';
import { classifyLines } from '../tables/lines';
import { dieIn, rollIn } from '../tables/rolls';
import { isWeightHeader } from '../tables/weights';
import type { Document } from '../text/document';
import type { Remark } from '../text/remarks';
import { type Row, readSheet, type Sheet, sampleSheet } from '../text/sheet';
import { share } from '../text/words';

/** A document, in the forms that readers ask for. */
export interface Input extends Pick<Document, 'name' | 'title' | 'namesItsTable'> {
  /** It is one Markdown file among several, as in a folder of notes. */
  isNote: boolean;
  /** Empty for a workbook's sheet, and for XML. */
  text: string;
  /** The text's lines. Those of the front matter are blank, so that line numbers hold. */
  lines: string[];
  frontMatter: FrontMatter | undefined;
  /** It is cells in rows, not prose, lists or Markdown. */
  isSheet: boolean;
  separator: string | undefined;
  /** Enough rows to judge it by. */
  firstRows: Row[];
  sheet(): { rows: Row[]; remarks: Remark[] };
  xml: TNode | undefined;
}

export interface FrontMatter {
  line: number;
  lastLine: number;
  /** Each key as written, with its value. A list's items are joined by commas. */
  fields: [string, string][];
}

const FIRST_ROWS = 300;

export function inputOf(document: Document, amongOthers: boolean): Input {
  const { text = '', rows, xml } = document;
  const lines = text.split('\n');
  const frontMatter = frontMatterOf(lines);
  if (frontMatter) lines.fill('', frontMatter.line - 1, frontMatter.lastLine);
  const sample = text && !frontMatter ? sampleSheet(text) : undefined;
  return {
    ...document,
    isNote: amongOthers && /\.(?:md|markdown)$/i.test(document.name),
    text,
    lines,
    frontMatter,
    isSheet: rows !== undefined || (sample !== undefined && isSheet(sample, lines)),
    separator: sample?.separator,
    firstRows: (rows ?? sample?.rows ?? []).slice(0, FIRST_ROWS),
    sheet: () => (rows ? { rows, remarks: [] } : readSheet(text, sample?.separator ?? ',')),
    xml,
  };
}

/** Only flat keys and lists are read, each as text: YAML would make the label 0304 a number in base 8. */
function frontMatterOf(lines: readonly string[]): FrontMatter | undefined {
  const start = lines.findIndex((line) => line.trim());
  if (lines[start]?.trim() !== '---') return undefined;
  const end = lines.findIndex((line, index) => index > start && line.trim() === '---');
  const fields: [string, string][] = [];
  const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');
  for (const line of lines.slice(start + 1, Math.max(end, 0)).filter((each) => each.trim())) {
    const [field, key] = /^\s*([\p{L}\d_][\p{L}\d_ -]{0,60}):/u.exec(line) ?? [];
    const last = fields.at(-1);
    if (field && key) fields.push([key.trim(), unquoted(line.slice(field.length))]);
    else if (last) last[1] += (last[1] && ', ') + unquoted(line.replace(/^\s*- /, ''));
    else return undefined;
  }
  return fields.length > 0 ? { line: start + 1, lastLine: end + 1, fields } : undefined;
}

function isKeyCell(cell = ''): boolean {
  return Boolean(rollIn(cell) ?? dieIn(cell)) || couldBeLabel(cell);
}

/** A list whose results have commas in them is not a spreadsheet. */
function isSheet({ rows, separator }: Sheet, lines: readonly string[]): boolean {
  const keyFit = guessColumns(rows)?.fit ?? 0;
  // A key's header settles it: its cells may hold anything, Markdown and maps included.
  if (keyFit === 1) return true;
  const start = classifyLines(lines.slice(0, (rows.at(-1)?.line ?? 0) + 20));
  const marked = start.filter(({ kind, markup }) => markup && kind !== 'text' && kind !== 'heading');
  const keyed = rows.filter(({ cells }) => cells.length > 1 && cells.some(isKeyCell));
  if (marked.length > keyed.length || marked.some(({ ruled }) => ruled)) return false;

  const led = keyed.filter(({ cells }) => isKeyCell(cells.find(Boolean)));
  if (keyFit > 0.5 || led.length * 2 >= Math.max(1, rows.length - 4) || keyed.length * 2 >= Math.max(4, rows.length))
    return true;
  if (rows.slice(0, 6).some(({ cells }) => cells.length > 1 && cells.some(isWeightHeader))) return true;
  const width = rows.at(-1)?.cells.length ?? 0;
  const even = rows.length > 2 && width > 1 && share(rows, ({ cells }) => cells.length === width) > 0.7;
  if (even && (rows.at(-1)?.cells.filter((cell) => /^[\d.]+ ?%$/.test(cell)).length ?? 0) > 1) return true;
  return (
    even && (separator === '\t' || new RegExp(`${separator}\\S`).test(lines.slice(0, 10).join('\n').slice(0, 200)))
  );
}
