import type { Span } from '../../core/dice/spans';
import { folded, share } from '../text/guessing';
import { checkRowCount, type Remark } from '../text/remarks';
import { nearestLand } from '../text/terrain-words';
import type { Block } from './blocks';
import { readHeader } from './grid-header';
import { namesResults } from './loose-lines';
import { dieIn, dieNamedIn, isNever, isUsualDie, rollIn } from './rolls';

/** One table; a table for each column of results; a table for each column of ranges; or nothing to roll on. */
export type Shape = 'one' | 'columns' | 'inverted' | 'skip';

export interface DraftRow {
  line: number;
  cells: string[];
  markup: boolean;
}

/** A table as the file lays it out, with a guess at how to read it. */
export interface TableDraft {
  line: number;
  lastLine: number;
  heading: string;
  id?: string | undefined;
  night?: string | undefined;
  place?: string | undefined;
  headers: string[];
  rows: DraftRow[];
  /** The die that the table declares. */
  die: string | undefined;
  /** A die mentioned nearby, which is used if it fits. */
  hint?: string | undefined;
  /** Without one, the rows are numbered in order. */
  rollColumn: number | undefined;
  /** Those that share out a die between the rows, as in an inverted table. */
  rangeColumns: number[];
  guess: Shape;
  /** Why it looks like nothing to roll on. */
  objection?: string | undefined;
  remarks: Remark[];
}

const ROLL_HEADER = /^(?:|d|die|dice|roll|rolls|rolled|dice roll|die roll|result|range|no|nr|n|number|chance|percent)$/;
const MEASURE_HEADER = /\b(?:level|lvl|hd|cr|xp|year|day|hour|tier|rank|score|cost|price|id|age|page)s?\b/;

export function resultColumns({ headers, rollColumn, rows }: TableDraft): number[] {
  const used = (at: number): boolean => Boolean(headers[at]) || rows.some(({ cells }) => cells[at]);
  return [...headers.keys()].filter((at) => at !== rollColumn && used(at));
}

/** Whether most of these columns are headed by a terrain. "Folk, Town" is about folk. */
export function areTerrains({ headers }: TableDraft, columns: readonly number[]): boolean {
  return columns.length > 1 && share(columns, (at) => nearestLand(headers[at]?.split(',')[0] ?? '')) > 0.5;
}

/** In an article, most lists are there to be read. */
export function draftOf(block: Block, inArticle: boolean): TableDraft {
  const { lines, heading, id, night, place } = block;
  const draft: TableDraft = {
    line: lines[0]?.line ?? 1,
    lastLine: lines.at(-1)?.line ?? 1,
    heading,
    id,
    night,
    place,
    headers: [],
    rows: [],
    die: undefined,
    hint: dieNamedIn(block.lead) ?? dieNamedIn(heading),
    rollColumn: undefined,
    rangeColumns: [],
    guess: 'one',
    remarks: [],
  };
  if (block.form === 'row') readGrid(block, draft);
  else readList(block, draft, inArticle);
  checkRowCount(draft.rows.length, draft.line);
  return draft.objection ? { ...draft, guess: 'skip' } : draft;
}

function readList({ form, lines }: Block, draft: TableDraft, inArticle: boolean): void {
  // Markdown lets every item of a list be numbered 1.
  const numbered = form === 'numbered' && lines.some(({ roll }) => roll?.high !== 1);
  draft.rows = lines.map(({ line, text, cells, markup }) => ({
    line,
    cells: numbered ? cells : [form === 'numbered' ? (cells[1] ?? '') : text],
    markup,
  }));
  draft.headers = numbered ? ['', ''] : [''];
  draft.rollColumn = numbered ? 0 : undefined;
  const sides = numbered ? (lines.at(-1)?.roll?.high ?? 0) : lines.length;
  const terse = lines.length > 2 && share(lines, ({ text }) => text.length <= 40) >= 0.8;
  const rolled = draft.hint === `d${sides}` || terse || (form === 'numbered' && (isUsualDie(sides) || sides > 10));
  if (lines.length < 2 && !rolled) draft.objection = 'It has only one line.';
  else if (inArticle && !rolled) draft.objection = 'It reads as a list of points, not of results.';
}

function readGrid({ lines }: Block, draft: TableDraft): void {
  readHeader(lines, draft);
  const { headers, rows } = draft;
  const columns = headers.map((_, at) => rows.map(({ cells }) => cells[at] ?? ''));
  const first = headers.findIndex((text, at) => text || columns[at]?.some(Boolean));
  const numeric = columns.map((column) => share(column, rollIn) >= 0.5);
  const named = headers.findIndex((text) => dieIn(text));
  draft.die = dieIn(headers[named] ?? '') ?? (numeric[first] ? dieNamedIn(headers[first] ?? '') : undefined);
  draft.rangeColumns = columns.flatMap((column, at) => (sharesOutADie(column) ? at : []));

  const [onlyRanges = -1] = draft.rangeColumns.length === 1 ? draft.rangeColumns : [];
  const counts = (at: number): boolean => countsRolls(headers[at] ?? '', columns[at] ?? []);
  if (numeric[named]) draft.rollColumn = named;
  else if (headers.length > 1 && columns[named]?.every(isNever)) headers[named] = '';
  else if (numeric[first] && (draft.die || counts(first))) draft.rollColumn = first;
  else if (onlyRanges >= 0 && counts(onlyRanges)) draft.rollColumn = onlyRanges;

  const ranged = draft.rangeColumns;
  const spread = ranged.some((at) =>
    columns[at]?.some((cell) => isNever(cell) || /\d\D\d/.test(cell.replaceAll(' ', ''))),
  );
  const inverted = areTerrains(draft, ranged) || (draft.rollColumn === undefined && spread && !numeric[first]);
  if (inverted && ranged.length > 1 && ranged.length < headers.length) {
    draft.guess = 'inverted';
    draft.rollColumn = undefined;
  } else {
    draft.objection = objectionTo(draft, columns);
    if (areTerrains(draft, resultColumns(draft))) draft.guess = 'columns';
  }
}

function objectionTo(draft: TableDraft, columns: readonly string[][]): string | undefined {
  const { die, hint, rollColumn, rows, headers } = draft;
  const results = resultColumns(draft);
  if (results.length === 0 || (rows.length === 0 && !die)) return 'It has no results.';
  if (die || results.length === 1) return undefined;
  const ofResults = areTerrains(draft, results) || namesResults(headers[results[0] ?? 0] ?? '');
  if (rollColumn === undefined && hint !== `d${rows.length}` && !ofResults) {
    return 'It has no die, and no column of rolls or hex labels.';
  }
  const numbers = results.every((at) => share(columns[at] ?? [], (cell) => isNever(cell) || rollIn(cell)) > 0.8);
  return numbers ? 'It names no die, and its cells are all numbers.' : undefined;
}

/** Whether the ranges lie side by side from near the bottom of a die, give or take a misprint. */
function sharesOutADie(cells: readonly string[]): boolean {
  const spans = cells
    .flatMap((cell) => rollIn(cell) ?? [])
    .filter(({ low, high }) => low > 0 && high >= low && high < 1e7);
  if (spans.length === 0 || share(cells, (cell) => isNever(cell) || rollIn(cell)) < 0.7) return false;
  const [least, most] = extent(spans);
  const covered = spans.reduce((sum, { low, high }) => sum + high - low + 1, 0) / (most - least + 1);
  return most > 1 && (least <= 3 || least === 11) && covered >= 0.5 && covered <= 1.35;
}

function extent(spans: readonly Span[]): [number, number] {
  return [
    spans.reduce((a, { low }) => Math.min(a, low), Number.POSITIVE_INFINITY),
    spans.reduce((a, { high }) => Math.max(a, high), 0),
  ];
}

/** A column of numbers may be levels, prices or years. */
function countsRolls(header: string, cells: readonly string[]): boolean {
  const words = folded(header.slice(0, 60));
  const spans = cells.flatMap((cell) => rollIn(cell) ?? []);
  const rising =
    share(spans.slice(1), ({ low }, at) => low > (spans[at]?.low ?? 0) || low === 0) >= 0.7 || spans.length === 1;
  const [least, most] = extent(spans);
  if (ROLL_HEADER.test(words))
    return (words !== '' && words !== 'number') || sharesOutADie(cells) || (rising && (least <= 11 || least === 111));
  return (
    !MEASURE_HEADER.test(words) &&
    sharesOutADie(cells) &&
    (isUsualDie(most) || spans.some(({ low, high }) => high > low))
  );
}
