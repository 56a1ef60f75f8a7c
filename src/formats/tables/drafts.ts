import { checkRowCount, type Remark } from '../text/remarks';
import { nearestLand } from '../text/terrain-words';
import { folded, share } from '../text/words';
import type { Block } from './blocks';
import { type ColumnRole, guessRoles, sharesOutADie } from './columns';
import { readHeader } from './grid-header';
import { namesResults } from './loose-lines';
import { dieIn, dieNamedIn, isNever, isUsualDie, rollIn } from './rolls';
import { splitPercentage, weightIn } from './weights';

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
  /** The file or sheet, when there are several. */
  file?: string | undefined;
  /** Its name if nothing else names it. */
  fallbackTitle: string;
  id?: string | undefined;
  night?: string | undefined;
  place?: string | undefined;
  /** Our own export says that it takes the place of a built-in table. */
  editsBuiltIn?: boolean | undefined;
  headers: string[];
  /** One cell of a two-line header stands over several columns, so they are tables of one kind. */
  spanned?: boolean;
  rows: DraftRow[];
  /** The die that the table declares. */
  die: string | undefined;
  /** A die mentioned nearby, which is used if it fits. */
  hint?: string | undefined;
  /** With neither a roll nor a weight, the rows are numbered in order. */
  roles: ColumnRole[];
  /** Those that share out a die between the rows, as in an inverted table. */
  rangeColumns: number[];
  /** Those columns hold weights, not ranges. */
  weighted?: boolean;
  guess: Shape;
  /** Why it looks like nothing to roll on. */
  objection?: string | undefined;
  remarks: Remark[];
}

const SEASON = /^(?:(?:early|late|mid|high) ?)?(?:spring|summer|autumn|fall|winter|(?:wet|dry|rainy) season)$/;

/** A draft with nothing in it yet. */
export function newDraft(line: number, heading: string): TableDraft {
  const empty = { headers: [], rows: [], roles: [], rangeColumns: [], remarks: [] };
  return { ...empty, line, lastLine: line, heading, fallbackTitle: 'Table', die: undefined, guess: 'one' };
}

export function columnsOf({ roles }: TableDraft, ...wanted: ColumnRole[]): number[] {
  return roles.flatMap((role, at) => (wanted.includes(role) ? at : []));
}

export function resultColumns(draft: TableDraft): number[] {
  return columnsOf(draft, 'result', 'detail');
}

/** Whether most of these columns are headed by a terrain. "Folk, Town" is about folk. */
export function areTerrains({ headers }: TableDraft, columns: readonly number[]): boolean {
  return columns.length > 1 && share(columns, (at) => nearestLand(headers[at]?.split(',')[0] ?? '')) > 0.5;
}

/** In an article, most lists are there to be read. */
export function draftOf(block: Block, inArticle: boolean): TableDraft {
  const { lines, heading, id, night, place, editsBuiltIn } = block;
  const draft: TableDraft = {
    ...newDraft(lines[0]?.line ?? 1, heading),
    lastLine: lines.at(-1)?.line ?? 1,
    id,
    night,
    place,
    editsBuiltIn,
    hint: dieNamedIn(block.lead) ?? dieNamedIn(heading),
  };
  if (block.form === 'row') readGrid(block, draft);
  else if (!readPercentages(block, draft)) readList(block, draft, inArticle);
  checkRowCount(draft.rows.length, draft.line);
  return draft.objection ? { ...draft, guess: 'skip' } : draft;
}

/** A list whose every item has a percentage, perhaps under a plain title. Says whether it is one. */
function readPercentages({ form, lines }: Block, draft: TableDraft): boolean {
  const [first] = lines;
  const title = form === 'text' && first && !splitPercentage(first.text) ? first : undefined;
  const items = lines.slice(title ? 1 : 0);
  const rows = items.map(({ line, text, markup }) => ({ line, markup, cells: splitPercentage(text) ?? [] }));
  const total = rows.reduce((sum, { cells: [chance = ''] }) => sum + (weightIn(chance) ?? Number.NaN), 0);
  if (form === 'numbered' || rows.length < 2 || !(Math.abs(total - 100) <= 1)) return false;
  Object.assign(draft, {
    rows,
    headers: ['Chance', 'Result'],
    roles: ['weight', 'result'],
    heading: title?.text ?? draft.heading,
  });
  return true;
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
  draft.roles = numbered ? ['roll', 'result'] : ['result'];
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
  const ranged = columns.flatMap((column, at) => (sharesOutADie(column) ? at : []));
  const weighted = columns.flatMap((column, at) => (holdsTerrainWeights(headers[at] ?? '', column) ? at : []));
  draft.weighted = weighted.length > 1 && weighted.some((at) => !ranged.includes(at) || hasRepeats(columns[at] ?? []));
  draft.rangeColumns = draft.weighted ? weighted : ranged;
  draft.roles = guessRoles(headers, columns, ranged);
  const [roll = -1] = columnsOf(draft, 'roll');
  draft.die = dieIn(headers.find((text) => dieIn(text)) ?? '') ?? dieNamedIn(headers[roll] ?? '');

  if (isInverted(draft, columns)) {
    draft.guess = 'inverted';
    draft.roles = draft.roles.map((role, at) => (draft.rangeColumns.includes(at) ? 'detail' : role));
  } else {
    draft.objection = objectionTo(draft, columns);
    if (hasTablesForColumns(draft, columns)) draft.guess = 'columns';
  }
}

function holdsTerrainWeights(header: string, cells: readonly string[]): boolean {
  return (
    nearestLand(header) !== undefined &&
    cells.some(weightIn) &&
    cells.every((cell) => isNever(cell) || weightIn(cell) !== undefined)
  );
}

function hasRepeats(cells: readonly string[]): boolean {
  const used = cells.filter((cell) => !isNever(cell));
  return new Set(used).size < used.length;
}

/** Its results are down the side, and several columns give each a range. */
function isInverted(draft: TableDraft, columns: readonly string[][]): boolean {
  const ranged = draft.rangeColumns;
  if (ranged.length < 2 || ranged.length === columns.length) return false;
  if (draft.weighted) return draft.die === undefined && columnsOf(draft, 'roll').every((at) => ranged.includes(at));
  const spread = ranged.some((at) =>
    columns[at]?.some((cell) => isNever(cell) || /\d\D\d/.test(cell.replaceAll(' ', ''))),
  );
  const startsWithWords = share(columns.find((column) => column.some(Boolean)) ?? [], rollIn) < 0.5;
  return areTerrains(draft, ranged) || (spread && startsWithWords && columnsOf(draft, 'roll', 'weight').length === 0);
}

function hasTablesForColumns(draft: TableDraft, columns: readonly string[][]): boolean {
  const results = resultColumns(draft);
  if (results.length < 2) return false;
  const seasons = share(results, (at) => SEASON.test(folded(draft.headers[at]?.slice(0, 40) ?? ''))) > 0.5;
  const allWords = results.every((at) => share(columns[at] ?? [], (cell) => /\p{L}{3}/u.test(cell)) > 0.5);
  return seasons || areTerrains(draft, results) || (draft.spanned === true && allWords);
}

function objectionTo(draft: TableDraft, columns: readonly string[][]): string | undefined {
  const { die, hint, rows, headers } = draft;
  const results = columnsOf(draft, 'result', 'detail', 'secret');
  if (results.length === 0 || (rows.length === 0 && !die)) return 'It has no results.';
  if (die || results.length === 1) return undefined;
  const ofResults = areTerrains(draft, results) || namesResults(headers[results[0] ?? 0] ?? '');
  if (columnsOf(draft, 'roll', 'weight').length === 0 && hint !== `d${rows.length}` && !ofResults) {
    return 'It has no die, and no column of rolls or hex labels.';
  }
  const numbers = results.every((at) => share(columns[at] ?? [], (cell) => isNever(cell) || rollIn(cell)) > 0.8);
  return numbers ? 'It names no die, and its cells are all numbers.' : undefined;
}
