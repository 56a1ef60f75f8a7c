import type { Span } from '../../core/dice/spans';
import { dieUpTo } from '../../core/tables/rows';

// The left-hand side of a table: its die, and the numbers of its rows.

const DASH = /[\u2010-\u2015\u2212]/g;
const RANGE = /^(-?\d{1,7})(?:[.,]0)?(?: ?(?:-{1,2}?|to) ?(-?\d{1,7}))?$/;
const AND_UP = /^(?:(\d{1,7}) ?(?:\+|or (?:more|higher|above))|(?:≥|>=) ?(\d{1,7}))$/;
const AND_DOWN = /^(?:(\d{1,7}) ?(?:-|or (?:less|lower|below))|(?:≤|<=) ?(\d{1,7}))$/;
const NOTATION = /^\d*d(?:\d+|%)(?:k[hl]?\d*)?(?:[x×*]\d+)?(?:[+-](?:\d*d(?:\d+|%)(?:k[hl]?\d*)?|\d+)(?:[x×*]\d+)?)*$/;
const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 30, 100];

/** A column formatted as scientific numbers is saved so: `1.20E+01` is 12. */
export function withoutExponent(cell: string): string {
  return /^\d(?:[.,]\d{1,15})?E[+-]\d\d$/i.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;
}

function bare(cell: string): string {
  return withoutExponent(cell)
    .normalize('NFKC')
    .toLowerCase()
    .replace(DASH, '-')
    .replace(/\s+/g, ' ')
    .replace(/\\|^[*_`' ]+|[*_`.:) ]+$/g, '');
}

/** `7`, `**01**`, `91–00`, `1, 2` or `16+`. An open end is infinite, and a 0 is left for `settleRows`. */
export function rollIn(cell: string): Span | undefined {
  if (cell.length > 30 || !/\p{Nd}/u.test(cell)) return undefined;
  const text = bare(cell);
  const [, first, last = first] = RANGE.exec(text) ?? [];
  if (first && last) {
    const value = (digits: string): number => (/^00+$/.test(digits) ? 10 ** digits.length : Number(digits));
    return { low: value(first) > value(last) ? Number(first) : value(first), high: value(last) };
  }
  const listed = text.split(/ ?(?:,|&|or) ?/).map((part) => (/^\d{1,3}$/.test(part) ? Number(part) : Number.NaN));
  const [low = 0] = listed;
  if (listed.every((face, at) => face === low + at)) return { low, high: low + listed.length - 1 };
  const [up, down] = [AND_UP, AND_DOWN].map((open) => open.exec(text)?.slice(1).join(''));
  if (up) return { low: Number(up), high: Number.POSITIVE_INFINITY };
  return down ? { low: Number.NEGATIVE_INFINITY, high: Number(down) } : undefined;
}

/** A blank or a dash: this row never comes up. */
export function isNever(cell: string): boolean {
  return cell.length < 6 && /^(?:-*|n\/a)$/.test(bare(cell));
}

/** The die of a cell that holds nothing else: `d6`, `**D12**`, `Roll 2d6`, `dice: 1d%`. */
export function dieIn(cell: string): string | undefined {
  if (cell.length > 220 || !/d[\d%]/i.test(cell)) return undefined;
  const text = bare(cell)
    .replace(/\b(?:dice|die|roll|result|an?)\b:?|\/r\b|[[\]()\s]/g, '')
    .replace(/^1?d6[x×*]100\+1?d6[x×*]10\+1?d6$/, 'd666')
    .replace(/^1?d6[x×*]10\+1?d6$/, 'd66');
  return NOTATION.test(text) ? text.replace(/^1d/, 'd').replace(/^d(?:%|00)$/, 'd100') : undefined;
}

/** A die that a title or a sentence mentions. */
export function dieNamedIn(text: string): string | undefined {
  const [die] = /(?<![\p{L}\d])\d{0,2}d(?:\d{1,4}|%)(?![\p{L}\d])/iu.exec(text.slice(0, 300)) ?? [];
  return die && dieIn(die);
}

export function isUsualDie(sides: number): boolean {
  return USUAL_SIDES.includes(sides);
}

/** The die that these rows were written for. */
export function dieFor(spans: readonly Span[]): string {
  const ends = spans.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite);
  const least = ends.reduce((a, b) => Math.min(a, b), ends[0] ?? 1);
  const most = ends.reduce((a, b) => Math.max(a, b), 1);
  if (most > 20 && ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return 'd66';
  if (most > 120 && ends.every((end) => /^[1-6]{3}$/.test(String(end)))) return 'd666';
  if (least > 1 && least <= 5 && isUsualDie(most / least)) return `${least}d${most / least}`;
  if (least === 0 && (most === 9 || most === 99)) return `d${most + 1}`;
  const sides = least < 1 ? most - least + 1 : most;
  const die = dieUpTo(sides);
  return least < 1 ? `${die}-${1 - least}` : die;
}

/** A d10's face says 0 for 10, and percentile dice say it for 100. */
export function withZeros<T extends Span>(rows: readonly T[], die: string | undefined): T[] {
  const most = rows.reduce((top, { low, high }) => Math.max(top, low, high), 0);
  const guessed = rows.every(({ low }) => low >= 0) && most < 100 ? (most < 10 ? 10 : 100) : undefined;
  const top = die === undefined ? guessed : { d10: 10, d100: 100 }[die];
  if (!top || most >= top) return [...rows];
  return rows.flatMap((row, index) => {
    const known = die !== undefined || most === top - 1 || (index > 0 && index === rows.length - 1);
    if (!known || row.low < 0 || (row.low !== 0 && row.high !== 0)) return row;
    if (row.high === 0) return { ...row, low: row.low || top, high: top };
    return [
      { ...row, low: 1 },
      { ...row, low: top, high: top },
    ];
  });
}
