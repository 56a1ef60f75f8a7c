import type { Span } from '../../core/dice/spans';
import { isOnlyTerrain } from '../text/terrain-words';
import { folded, isSecretHeader, share } from '../text/words';
import { namesResults } from './loose-lines';
import { dieIn, dieNamedIn, isNever, isUsualDie, rollIn } from './rolls';
import { isWeightHeader, weightIn } from './weights';

/** What a column of a table is read as. Each value of a `group` column makes a table of its own. */
export type ColumnRole = 'roll' | 'weight' | 'group' | 'result' | 'detail' | 'secret' | 'about' | 'nothing';

/** The header that our own export gives to a row's table of motives. */
export const ABOUT_HEADER = 'Table of motives';

const ROLL_HEADER = /^(?:|d|die|dice|roll|rolls|rolled|dice roll|die roll|result|range|no|nr|n|number|chance|percent)$/;
const MEASURE_HEADER = /\b(?:level|lvl|hd|cr|xp|year|day|hour|tier|rank|score|cost|price|id|age|page)s?\b/;
const GROUP_HEADER = /^(?:terrain(?: type)?|biome|land|environment|region|season|table)$/;

export function isGroupHeader(header: string): boolean {
  return GROUP_HEADER.test(folded(header.slice(0, 40)));
}

export function isRollHeader(header: string): boolean {
  return (
    dieNamedIn(header) !== undefined || /^(?:(?:die |dice )?rolls?|die|dice|range)$/.test(folded(header.slice(0, 40)))
  );
}

/** Whether the ranges lie side by side from near the bottom of a die, give or take a misprint. */
export function sharesOutADie(cells: readonly string[]): boolean {
  const spans = spansIn(cells).filter(({ low, high }) => low > 0 && high >= low && high < 1e7);
  if (spans.length === 0 || share(cells, (cell) => isNever(cell) || rollIn(cell)) < 0.7) return false;
  const [least, most] = extent(spans);
  const covered = spans.reduce((sum, { low, high }) => sum + high - low + 1, 0) / (most - least + 1);
  return most > 1 && (least <= 3 || least === 11) && covered >= 0.5 && covered <= 1.35;
}

function spansIn(cells: readonly string[]): Span[] {
  return cells.flatMap((cell) => rollIn(cell) ?? []);
}

function extent(spans: readonly Span[]): [number, number] {
  return [
    spans.reduce((a, { low }) => Math.min(a, low), Number.POSITIVE_INFINITY),
    spans.reduce((a, { high }) => Math.max(a, high), 0),
  ];
}

/** A column of numbers may be levels, prices or years. */
function holdsRolls(header: string, cells: readonly string[]): boolean {
  const words = folded(header.slice(0, 60));
  const spans = spansIn(cells);
  const rising =
    share(spans.slice(1), ({ low }, at) => low > (spans[at]?.low ?? 0) || low === 0) >= 0.7 || spans.length === 1;
  const [least, most] = extent(spans);
  if (ROLL_HEADER.test(words)) {
    return (words !== '' && words !== 'number') || sharesOutADie(cells) || (rising && (least <= 11 || least === 111));
  }
  const ranged = spans.some(({ low, high }) => high > low);
  return !MEASURE_HEADER.test(words) && sharesOutADie(cells) && (isUsualDie(most) || ranged);
}

/** A "Chance" column may hold rolls instead, and a "Weight" beside a cost is how heavy the thing is. */
function weightColumn(headers: readonly string[], columns: readonly string[][]): number {
  if (headers.some((header) => /\b(?:cost|price|value)\b/i.test(header))) return -1;
  return columns.findIndex((cells, at) => {
    const header = headers[at] ?? '';
    const weights = cells.flatMap((cell) => weightIn(cell) ?? []);
    if (weights.length < cells.length * 0.6 || spansIn(cells).some(({ low, high }) => low !== high)) return false;
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const percentages = share(cells, (cell) => cell.includes('%')) > 0.6 && Math.abs(total - 100) <= 1;
    const counted = weights.length > 2 && weights.every((weight, index) => weight === index + 1);
    // With no header, numbers that repeat and do not count up cannot be rolls.
    const countsUp = share(weights, (weight, index) => weight === (weights[index - 1] ?? 0) + 1);
    const repeated =
      at === 0 && !headers.some(Boolean) && countsUp < 0.5 && new Set(weights).size <= weights.length * 0.75;
    return repeated || percentages || (isWeightHeader(header) && (!counted || /weight/i.test(header)));
  });
}

/** Several tables run down one sheet if a column names each, and the rolls start again. */
function groupColumn(headers: readonly string[], columns: readonly string[][], rolls: string[] | undefined): number {
  const spans = spansIn(rolls ?? []);
  const restarts = spans.filter(({ low }, at) => at > 0 && low > 0 && low <= (spans[at - 1]?.low ?? 0)).length;
  return columns.findIndex((cells, at) => {
    const used = cells.filter(Boolean);
    const kinds = new Set(used.map((cell) => cell.toLowerCase())).size;
    const named = isGroupHeader(headers[at] ?? '');
    const others = columns.filter((column) => column !== cells && column !== rolls && column.some(Boolean));
    if (!cells[0] || others.length === 0 || kinds * 1.5 > cells.length) return false;
    if (!named && !(restarts > 0 && share(used, isOnlyTerrain) >= 0.6)) return false;
    return kinds === 1 || !rolls || restarts > 0;
  });
}

function rollColumn(headers: readonly string[], columns: readonly string[][], ranged: readonly number[]): number {
  const first = headers.findIndex((text, at) => text || columns[at]?.some(Boolean));
  const numeric = columns.map((column) => share(column, rollIn) >= 0.5);
  const holds = (at = -1): boolean => Boolean(numeric[at]) && holdsRolls(headers[at] ?? '', columns[at] ?? []);
  const named = headers.findIndex((text, at) => numeric[at] && dieIn(text));
  if (named >= 0) return named;
  if (numeric[first] && (headers.some((text) => dieIn(text)) || dieNamedIn(headers[first] ?? '') || holds(first)))
    return first;
  const headed = headers.findIndex((text, at) => numeric[at] && /^(?:die |dice )?roll$/i.test(text));
  return headed >= 0 ? headed : ranged.length === 1 && holds(ranged[0]) ? (ranged[0] ?? -1) : -1;
}

/** `ranged` are the columns that share out a die. */
export function guessRoles(
  headers: readonly string[],
  columns: readonly string[][],
  ranged: readonly number[],
): ColumnRole[] {
  const rolls = rollColumn(headers, columns, ranged);
  const weights = weightColumn(headers, columns);
  // Beside a column that is plainly the roll, a chance is only a detail of the result.
  const weight =
    rolls < 0 || rolls === weights || (!isRollHeader(headers[rolls] ?? '') && isWeightHeader(headers[weights] ?? ''))
      ? weights
      : -1;
  const roll = weight < 0 ? rolls : -1;
  const group = groupColumn(headers, columns, columns[roll]);
  const roles = headers.map((header, at): ColumnRole => {
    if (at === roll) return 'roll';
    if (at === weight) return 'weight';
    if (isSecretHeader(header)) return 'secret';
    if (at === group) return 'group';
    if (header === ABOUT_HEADER) return 'about';
    const blankDie = headers.length > 1 && dieIn(header) && columns[at]?.every(isNever);
    return blankDie || !(header || columns[at]?.some(Boolean)) ? 'nothing' : 'detail';
  });
  // The result is the column that is headed as one, or else the first with words, since a count may come before it.
  const details = roles.flatMap((role, at) => (role === 'detail' ? at : []));
  const hasWords = (at: number): boolean => share(columns[at] ?? [], (cell) => /\p{L}{2}/u.test(cell)) >= 0.5;
  const lead =
    details.find((at) => namesResults(headers[at] ?? '') && hasWords(at)) ?? details.find(hasWords) ?? details[0] ?? -1;
  return lead < 0 ? roles : roles.with(lead, 'result');
}
