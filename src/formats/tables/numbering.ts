import { Refusal, refuse } from '../../core/common/refusal';
import { listed } from '../../core/common/words';
import { boundsOf, outcomesOf } from '../../core/dice/outcomes';
import { type Span, saySpan } from '../../core/dice/spans';
import type { TableRow } from '../../core/records/table';
import { gapsAndOverlaps } from '../../core/tables/coverage';
import { doubtful, quoted, type Remark, skipped } from '../text/remarks';
import { dieFor, withZeros } from './rolls';

export interface FoundRow extends TableRow {
  line: number;
}

/** A die is checked only if the work is in step with its rows, so that a short file cannot hold up the preview. */
const MOST_CHECKED = 2000;
const LARGEST_NUMBER = 1_000_000;

/** The lowest and highest totals, and whether the die is small enough to check. Refuses a die past the limits. */
function reachOf(die: string, line: number, rows = 0): Span & { small: boolean } {
  try {
    const { low, high, dice } = boundsOf(die);
    return { low, high, small: (high - low) ** Math.min(dice, 2) <= MOST_CHECKED + 10 * rows };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(`Line ${line} has the die ${quoted(die)}. ${error.message}`);
  }
}

/** Rows with no numbers take the die's totals in order: 2 to 12 on 2d6. If the die does not fit, they get one that does. */
export function numberInOrder(count: number, die: string | undefined, line: number): { die: string; totals: number[] } {
  const totals = die && reachOf(die, line).small ? [...outcomesOf(die).keys()] : [];
  if (die && (totals.length === count || count === 0)) return { die, totals };
  return {
    die: dieFor([{ low: 1, high: Math.max(1, count) }]),
    totals: Array.from({ length: count }, (_, index) => index + 1),
  };
}

/** The declared die, or else a mentioned one that fits, or else one inferred. */
export function chooseDie(
  spans: readonly Span[],
  die: string | undefined,
  hint: string | undefined,
  line: number,
): string {
  if (die) return die;
  const rows = withZeros(spans, undefined);
  const inferred = dieFor(rows);
  if (!hint || /^0|d0+$/.test(hint)) return inferred;
  const [mentioned, needed] = [reachOf(hint, line), reachOf(inferred, line)];
  const open = rows.some(({ high }) => high === Number.POSITIVE_INFINITY);
  const fits =
    mentioned.low === needed.low && mentioned.high >= needed.high && (open || mentioned.high <= needed.high * 1.2);
  return fits ? hint : inferred;
}

export function isPossible({ low, high }: Span): boolean {
  return [low, high].every((end) => !Number.isFinite(end) || Math.abs(end) <= LARGEST_NUMBER);
}

/** Closes open ends, and points out gaps, overlaps and rows that the die cannot reach. */
export function settleRows(
  name: string,
  die: string,
  found: readonly FoundRow[],
  line: number,
  remarks: Remark[],
): FoundRow[] {
  const reach = reachOf(die, line, found.length);
  const rows = withZeros(found, die).flatMap((row) => {
    const low = Number.isFinite(row.low) ? row.low : Math.max(-LARGEST_NUMBER, Math.min(reach.low, row.high));
    const high = Number.isFinite(row.high) ? row.high : Math.min(LARGEST_NUMBER, Math.max(reach.high, low));
    if (low <= high) return { ...row, low, high };
    remarks.push(skipped(row.line, `The range ${saySpan(row)} runs backward.`));
    return [];
  });
  if (!reach.small) return rows;

  const { gaps, overlaps, unreachable } = gapsAndOverlaps({ die, rows });
  const say = (spans: Span[]): string =>
    listed([...spans.slice(0, 6).map(saySpan), ...(spans.length > 6 ? ['more'] : [])]);
  const lineAt = (total = 0): number => rows.findLast(({ low }) => low <= total)?.line ?? line;
  if (gaps.length > 0) {
    remarks.push(
      doubtful(lineAt(gaps[0]?.low), `${quoted(name)} has a gap at ${say(gaps)}. A roll there is made again.`),
    );
  }
  if (overlaps.length > 0) {
    remarks.push(
      doubtful(lineAt(overlaps[0]?.low), `${quoted(name)} has an overlap at ${say(overlaps)}. The first row has it.`),
    );
  }
  for (const row of unreachable.flatMap((index) => rows[index] ?? [])) {
    remarks.push(doubtful(row.line, `${saySpan(row)} never comes up on ${die} in ${quoted(name)}.`));
  }
  return rows;
}
