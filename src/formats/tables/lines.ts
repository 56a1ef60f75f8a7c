import type { Span } from '../../core/dice/spans';
import type { Row } from '../text/sheet';
import { rollIn } from './rolls';

/**
 * One line of a file of tables. Lines are classified here rather than by a Markdown parser because pasted text mixes
 * Markdown with tabs and bare numbers, and because every remark needs its line's number.
 */
export interface Line {
  kind: 'heading' | 'row' | 'numbered' | 'bullet' | 'text' | 'id';
  line: number;
  /** Without its heading marks or bullet. */
  text: string;
  /** For a row; and for a line that begins with a number, that number and the rest. */
  cells: string[];
  roll?: Span | undefined;
  indent: number;
  afterBlank: boolean;
  /** A Markdown table's dashes are under it. */
  ruled?: boolean;
  /** Its text is Markdown, as a spreadsheet's is not. */
  markup: boolean;
}

const NUMBERED =
  /^([*_]{0,2}\d{1,7}(?: ?[-\u2010-\u2015\u2212] ?\d{1,7}|\+)?[*_]{0,2})([.):][*_]{0,2}|\s[-–—:=](?=\s))?\s+(?=\S)/;
const CELL_EDGE = /\\.|\[\[[^[\]]*\]\]|\|/g;

export function classifyLines(texts: readonly string[]): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  texts.forEach((raw, index) => {
    const unquoted = raw.replace(/^ {0,3}> ?/, '');
    const text = unquoted.trim();
    const last = afterBlank ? undefined : lines.at(-1);
    const ruling = /^[-=*_:|+\s\u2013\u2014]*$/.test(text) || /^(?:```|~~~)/.test(text);
    if (ruling && last?.kind === 'row' && /-/.test(text)) last.ruled = true;
    else if (ruling && last?.kind === 'text' && last.afterBlank && /^(?:={3,}|-{3,})$/.test(text))
      last.kind = 'heading';
    else if (!ruling) {
      const indent = unquoted.slice(0, unquoted.length - unquoted.trimStart().length).replaceAll('\t', '    ').length;
      lines.push({ line: index + 1, indent, afterBlank, markup: true, ...classify(text, unquoted) });
    }
    afterBlank = ruling;
  });
  for (const [index, line] of lines.entries()) {
    // A stray pipe or tab in a sentence does not make a table.
    const alone = lines[index - 1]?.kind !== 'row' && lines[index + 1]?.kind !== 'row';
    if (line.kind === 'row' && alone && !line.ruled && !line.roll) line.kind = 'text';
  }
  return lines;
}

function classify(text: string, raw: string): Pick<Line, 'kind' | 'text' | 'cells' | 'roll'> & Partial<Line> {
  const [hashes] = /^#{1,6}\s+(?!\|)/.exec(text) ?? [];
  if (hashes && !/^#\t/.test(text))
    return {
      kind: 'heading',
      text: text
        .slice(hashes.length)
        .replace(/ #{1,6}$/, '')
        .trim(),
      cells: [],
    };
  if (/^\^[\w-]+$/.test(text)) return { kind: 'id', text: text.slice(1), cells: [] };

  const [bullet = ''] = /^(?:[-*+]\s|[•◦▪·])\s*/.exec(text) ?? [];
  const rest = text.slice(bullet.length);
  const [lead, number = '', mark] = NUMBERED.exec(rest) ?? [];
  const tabbed = text.includes('\t');
  const cells =
    bullet || (mark && !tabbed && !/^\S+\s+\|/.test(text))
      ? []
      : tabbed && !text.startsWith('|')
        ? raw.split('\t').map((cell) => cell.trim())
        : cellsIn(text);
  if (cells.length > 1 || text.startsWith('|')) {
    return {
      kind: 'row',
      text,
      cells,
      roll: rollIn(cells.find(Boolean) ?? ''),
      markup: !tabbed || text.startsWith('|'),
    };
  }
  const kind = mark ? 'numbered' : bullet ? 'bullet' : 'text';
  return lead
    ? { kind, text: rest, cells: [number, rest.slice(lead.length)], roll: rollIn(number) }
    : { kind, text: rest, cells: [] };
}

function cellsIn(text: string): string[] {
  const cells: string[] = [];
  let from = 0;
  for (const { 0: edge, index } of text.includes('|') ? text.matchAll(CELL_EDGE) : []) {
    if (edge !== '|') continue;
    if (index > 0) cells.push(text.slice(from, index).trim());
    from = index + 1;
  }
  const rest = text.slice(from).trim();
  return rest && !/^\^[\w-]+$/.test(rest) ? [...cells, rest] : cells;
}

/** A spreadsheet's row with one cell in use is a title or a note. */
export function linesOfSheet(rows: readonly Row[]): Line[] {
  return rows.map(({ line, cells }, index) => {
    const used = cells.filter(Boolean);
    const roll = rollIn(used[0] ?? '');
    const note = (used.length < 2 && !roll) || /^(?:#|\/\/) ./.test(cells[0] ?? '');
    const afterBlank = line > (rows[index - 1]?.line ?? -1) + 1;
    const text = used.join(', ').replace(/^# /, '');
    return {
      kind: note ? 'text' : 'row',
      line,
      text,
      cells: note ? [] : cells,
      roll,
      indent: 0,
      afterBlank,
      markup: false,
    };
  });
}
