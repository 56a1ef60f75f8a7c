import type { Span } from '../../core/table-check';
import { folded, share } from '../guessing';
import { nearestLand } from '../map/lands';
import { checkRowCount, quoted, type Remark, skipped } from '../remarks';
import type { Block } from './blocks';
import { plainText } from './inline';
import { dieIn, dieNamedIn, isNever, isUsualDie, rollIn } from './rolls';

/** One table; a table for each column of results; a table for each column of ranges; or nothing to roll on. */
export type Shape = 'one' | 'columns' | 'inverted' | 'skip';

export interface DraftRow {
  line: number;
  cells: string[];
  markup: boolean;
}

/** A table as the file lays it out, with a guess at how to read it. */
export interface Draft {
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
const MOST_COLUMNS = 200;

export function resultColumns({ headers, rollColumn, rows }: Draft): number[] {
  const used = (at: number): boolean => Boolean(headers[at]) || rows.some(({ cells }) => cells[at]);
  return [...headers.keys()].filter((at) => at !== rollColumn && used(at));
}

/** Whether most of these columns are headed by a terrain. "Folk, Town" is about folk. */
export function areTerrains({ headers }: Draft, columns: readonly number[]): boolean {
  return columns.length > 1 && share(columns, (at) => nearestLand(headers[at]?.split(',')[0] ?? '')) > 0.5;
}

/** In an article, most lists are there to be read. */
export function draftOf(block: Block, inArticle: boolean): Draft {
  const { lines, heading, id, night, place } = block;
  const draft: Draft = {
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

function readList({ form, lines }: Block, draft: Draft, inArticle: boolean): void {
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

function readGrid({ lines }: Block, draft: Draft): void {
  const firstRoll = lines.findIndex(({ cells }) => cells.some(rollIn));
  const withDie = lines
    .slice(0, Math.max(firstRoll, 2))
    .findIndex(({ cells }, at) => at !== firstRoll && dieIn(cells.find(Boolean) ?? ''));
  const ruled = lines[0]?.ruled && (!lines[0].roll || lines[0].cells.some(dieIn) || (lines[1]?.roll?.low ?? 1) <= 1);
  const start =
    withDie >= 0 && (withDie === 0 || firstRoll > 0 || !ruled)
      ? withDie + 1
      : ruled || firstRoll < 0 || firstRoll > 5
        ? 1
        : firstRoll;
  const header = lines[start - 1];
  const above = lines.slice(0, Math.max(0, start - 1));
  const width = Math.min(
    MOST_COLUMNS,
    lines.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const words = (cell = ''): string => (header?.markup ? plainText(cell) : cell);
  draft.headers = Array.from({ length: width }, (_, at) =>
    words(header?.cells[at] || (ruled ? lines[0]?.cells[at] : '')),
  );
  draft.rows = lines.slice(start);
  for (const { line, cells, text } of above) {
    const used = cells.filter(Boolean);
    if (used.length === 1) draft.heading = words(used[0]);
    else if (!ruled) draft.remarks.push(skipped(line, `${quoted(text)} is above the table.`));
  }
  unfold(draft);

  const { headers, rows } = draft;
  const column = (at: number): string[] => rows.map(({ cells }) => cells[at] ?? '');
  const named = headers.findIndex((text) => dieIn(text));
  const rolls = headers.map((_, at) => share(column(at), rollIn) >= 0.5);
  const first = headers.findIndex((text, at) => text || column(at).some(Boolean));
  draft.die = dieIn(headers[named] ?? '') ?? (rolls[first] ? dieNamedIn(headers[first] ?? '') : undefined);
  draft.rangeColumns = [...headers.keys()].filter((at) => sharesOutADie(column(at)));

  if (named >= 0 && (rolls[named] || (headers.length > 1 && column(named).every(isNever)))) {
    draft.rollColumn = named;
    if (!rolls[named]) [draft.rollColumn, headers[named]] = [undefined, ''];
  } else if (rolls[first] && (draft.die || countsRolls(headers[first] ?? '', column(first)))) draft.rollColumn = first;
  else if (
    draft.rangeColumns.length === 1 &&
    countsRolls(headers[draft.rangeColumns[0] ?? 0] ?? '', column(draft.rangeColumns[0] ?? 0))
  ) {
    [draft.rollColumn] = draft.rangeColumns;
  }

  const results = resultColumns(draft);
  const lands = (columns: number[]): boolean => areTerrains(draft, columns);
  const ranged = draft.rangeColumns;
  const spread = ranged.some((at) => column(at).some((cell) => isNever(cell) || /\d\D+\d/.test(cell)));
  if (
    ranged.length > 1 &&
    ranged.length < headers.length &&
    (lands(ranged) || (draft.rollColumn === undefined && spread && !rolls[first]))
  ) {
    [draft.guess, draft.rollColumn] = ['inverted', undefined];
  } else if (
    draft.rollColumn === undefined &&
    !draft.die &&
    draft.hint !== `d${rows.length}` &&
    results.length > 1 &&
    !lands(results)
  ) {
    draft.objection = 'It has no die, and no column of rolls or hex labels.';
  } else if (
    !draft.die &&
    results.length > 1 &&
    share(results, (at) => share(column(at), (cell) => isNever(cell) || rollIn(cell)) > 0.8) === 1
  ) {
    draft.objection = 'It names no die, and its cells are all numbers.';
  } else if (results.length === 0 || (rows.length === 0 && !draft.die)) draft.objection = 'It has no results.';
  else if (lands(results)) draft.guess = 'columns';
}

/** A long table printed as two or more side by side, each with its own column of rolls. */
function unfold(draft: Draft): void {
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
