import { guessColumns } from './map/key-columns';
import { plainText } from './tables/inline';
import type { Line } from './tables/lines';
import { type Remark, skipped } from './text/remarks';
import type { Row } from './text/sheet';

// The parts of a Markdown note that are not tables to roll on.

const LABELLED = /^\W{0,2}(\d{4}|\d\d\.\d\d)[*:.\s–—-]{0,6}\s(.+)$/;

/** The rows of a hex key: Markdown tables that share a header, or else lines that each begin with a label. */
export function keyIn(lines: readonly Line[]): Row[] {
  const tables: Row[][] = [];
  for (const { kind, line, cells, ruled } of lines) {
    if (kind !== 'row') continue;
    if (ruled || tables.length === 0) tables.push([]);
    tables.at(-1)?.push({ line, cells });
  }
  const plain = (rows: Row[]): Row[] =>
    rows.map((row) => ({ ...row, cells: row.cells.map((cell) => plainText(cell)) }));
  const first = tables.find((rows) => guessColumns(plain(rows.slice(0, 20))));
  const headerOf = ([row]: Row[]): string | undefined => row?.cells.join('|');
  if (first) return plain(tables.flatMap((rows) => (headerOf(rows) === headerOf(first) ? rows : [])));

  const rows = lines.flatMap(({ line, text }) => {
    const cells = LABELLED.exec(text)?.slice(1);
    return cells ? { line, cells } : [];
  });
  const padded = rows.some(({ cells }) => cells[0]?.startsWith('0'));
  return padded && rows.length >= lines.length / 2 && guessColumns(rows) ? plain(rows) : [];
}

/** Blanks it out, so that line numbers hold. */
export function takeFrontMatter(lines: string[]): Remark[] {
  const start = lines.findIndex((line) => line.trim());
  const end = lines.findIndex((line, index) => index > start && line.trim() === '---');
  const first = lines.slice(start + 1, start + 5).find((line) => line.trim()) ?? '';
  if (lines[start]?.trim() !== '---' || end < 0 || !/^\s*[\w-]+\s*:/.test(first)) return [];
  lines.fill('', start, end + 1);
  return [skipped(start + 1, 'This is front matter.', end + 1)];
}

/** Takes the first `text-mapper` fence out of a note. Any other would be a second map with the same labels. */
export function takeFence(lines: string[], remarks: Remark[]): string[] | undefined {
  let map: string[] | undefined;
  for (let start = 0; start < lines.length; start++) {
    if (!/^\s*(?:```|~~~)[`~]*\s*text-mapper/i.test(lines[start] ?? '')) continue;
    let end = start + 1;
    while (end < lines.length && !/^\s*(?:```|~~~)/.test(lines[end] ?? '')) end++;
    if (map) remarks.push(skipped(start + 1, 'This is a second map. Paste it by itself to import it.', end + 1));
    else map = lines.map((line, index) => (index > start && index < end ? line : ''));
    lines.fill('', start, end + 1);
  }
  return map;
}
