import { quoted, skipped } from '../text/remarks';
import { MOST_COLUMNS, widthOf } from '../text/sheet';
import { isSecretHeader, share } from '../text/words';
import type { TableDraft } from './drafts';
import { plainText } from './inline';
import type { Line } from './lines';
import { dieIn, rollIn } from './rolls';
import { isWeightHeader, weightIn } from './weights';

const MOST_TITLE_ROWS = 5;

function hasNumber({ cells }: Line): boolean {
  return cells.some((cell) => rollIn(cell) ?? weightIn(cell));
}

/** The index of the first row of results. The header is the row before it, if there is one. */
function bodyStart(lines: readonly Line[]): number {
  const [first, second] = lines;
  const firstRoll = lines.findIndex(hasNumber);
  const top = lines.slice(0, Math.max(firstRoll, 2));
  const withDie = top.findIndex(({ cells }, at) => at !== firstRoll && dieIn(cells.find(Boolean) ?? ''));
  // Markdown needs a header, so a table that has none gives up its first row for one.
  const ruled = first?.ruled && (!first.roll || first.cells.some(dieIn) || (second?.roll?.low ?? 1) <= 1);
  if (withDie >= 0 && (withDie === 0 || firstRoll > 0 || !ruled)) return withDie + 1;
  // The first row of results may have a misprint in place of its number.
  const headed = top.findLastIndex(
    (line) => !hasNumber(line) && line.cells.some((cell) => /^roll$/i.test(cell) || isWeightHeader(cell)),
  );
  if (headed >= 0 && headed < MOST_TITLE_ROWS) return headed + 1;
  const numbered = firstRoll >= 0 && share(lines.slice(firstRoll), hasNumber) > 0.6;
  return !ruled && numbered && firstRoll <= MOST_TITLE_ROWS ? firstRoll : 1;
}

/** Fills in the draft's headers and rows. */
export function readHeader(lines: readonly Line[], draft: TableDraft): void {
  const start = bodyStart(lines);
  const header = lines[start - 1];
  const above = lines[start - 2];
  const upper = above && (above.ruled || above.line + 1 === header?.line) ? above.cells : [];
  const width = widthOf(lines);
  const words = (cell = ''): string => (header?.markup ? plainText(cell) : cell);
  if (width > MOST_COLUMNS) draft.remarks.push(skipped(draft.line, `Only the first ${MOST_COLUMNS} columns are read.`));
  draft.headers = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) =>
    words(header?.cells[at] || upper[at]),
  );
  if (header && upper.slice(1).some(Boolean)) joinUpperLine(upper.map(words), draft);
  draft.rows = lines.slice(start);
  for (const { line, cells, text } of lines.slice(0, Math.max(0, start - 1))) {
    const used = cells.filter(Boolean);
    if (used.length === 1) draft.heading = words(used[0]);
    else if (cells !== upper) draft.remarks.push(skipped(line, `${quoted(text)} is above the table.`));
  }
  joinEnds(draft);
  unfold(draft);
}

/** A cell of the upper line stands over the empty ones after it. It joins a lower header that needs it to be understood. */
function joinUpperLine(upper: readonly string[], draft: TableDraft): void {
  const lower = draft.headers;
  const over = lower.map((_, at) => upper.slice(1, at + 1).findLast(Boolean) ?? '');
  draft.spanned = lower.some((header, at) => header && over[at] && !upper[at]);
  draft.headers = lower.map((header, at) => {
    const needed = lower.indexOf(header) !== lower.lastIndexOf(header) || isSecretHeader(over[at] ?? '');
    return needed && over[at] && over[at] !== header && !dieIn(header) ? `${over[at]} ${header}` : header;
  });
}

/** A spreadsheet makes a date of `1-3`, so the two ends of each range are often given a column each. */
function joinEnds(draft: TableDraft): void {
  const [first = '', , ...others] = draft.headers;
  const ends = draft.rows.map(({ cells }) => cells.slice(0, 2).map((cell) => (/^\d+$/.test(cell) ? Number(cell) : -1)));
  const runOn = ends.every(
    ([low = -1, high = -1], at) => low > 0 && high >= low && low === (ends[at - 1]?.[1] ?? low - 1) + 1,
  );
  // Rows numbered 1, 2, 3 run on too, beside any column that happens to agree.
  const ranged = ends.slice(0, -1).some(([low, high]) => low !== high);
  if (others.length === 0 || !runOn || !ranged) return;
  draft.headers = [dieIn(first) ? first : 'Roll', ...others];
  draft.rows = draft.rows.map((row) => ({ ...row, cells: [row.cells.slice(0, 2).join('-'), ...row.cells.slice(2)] }));
}

/** A long table printed as two or more side by side, each with its own column of rolls. */
function unfold(draft: TableDraft): void {
  const { headers, rows } = draft;
  const words = headers.map((header) => header.toLowerCase());
  const step = words.indexOf(words[0] ?? '', 2);
  if (step < 0 || !words[0] || !words.every((word, at) => word === words[at % step])) return;
  const [left, right] = [0, step].map((at) => rollIn(rows[0]?.cells[at] ?? ''));
  if (!left || !right || right.low <= left.high) return;
  draft.headers = headers.slice(0, step);
  draft.rows = Array.from({ length: Math.ceil(headers.length / step) }, (_, part) =>
    rows.map((row) => ({ ...row, cells: row.cells.slice(part * step, (part + 1) * step) })),
  )
    .flat()
    .filter(({ cells }) => cells.some(Boolean));
}
