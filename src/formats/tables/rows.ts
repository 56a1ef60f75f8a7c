import { refuse } from '../../core/common/refusal';
import { sentence, toTenths } from '../../core/common/words';
import { doubtful, quoted, quotedRow, type Remark, skipped } from '../text/remarks';
import { share } from '../text/words';
import { columnsOf, type DraftRow, type TableDraft } from './drafts';
import { chooseDie, type FoundRow, isPossible, numberInOrder, settleRows } from './numbering';
import { dieIn, isNever, rollIn } from './rolls';
import { facesFor, weightIn } from './weights';

/** One of the tables that a draft makes. */
export interface Part {
  draft: TableDraft;
  source: number;
  rows: DraftRow[];
  /** The columns that make its text. */
  columns: number[];
  /** Its own column, when each column makes a table. */
  column?: number | undefined;
  /** Its header or group, when the draft makes several tables. */
  about?: string | undefined;
  /** An earlier part has the same rolls, and has reported those that cannot be read. */
  repeatsRows?: boolean;
  name: string;
}

type CellText = (row: DraftRow, at: number) => string;
/** All of a table's row but its numbers. */
type Describe = (row: DraftRow) => Omit<FoundRow, 'low' | 'high'>;

interface NumberedRows {
  die: string;
  rows: FoundRow[];
}

export function rowsOf(part: Part, text: CellText, remarks: Remark[]): NumberedRows {
  const { draft, column } = part;
  const describe = describer(part, text);
  const rows = part.rows.filter(({ cells }) => column === undefined || !isNever(cells[column] ?? ''));
  const [roll, weight] =
    draft.guess === 'inverted'
      ? [draft.weighted ? undefined : column, column]
      : [columnsOf(draft, 'roll')[0], columnsOf(draft, 'weight')[0]];
  if (roll !== undefined) return byRolls(part, rows, roll, describe, remarks);
  if (weight !== undefined) return byWeights(part, rows, weight, describe, remarks);
  return inOrder(part, rows, describe, remarks);
}

function saysTotal({ cells }: DraftRow): boolean {
  return cells.some((text) => /^\W*(?:(?:grand )?totals?|sum)\W*$/i.test(text));
}

/** A spreadsheet's row of totals sums the rolls too. A result that is only the word "Total" does not. */
function rowOfTotals(rows: readonly DraftRow[], at: number): DraftRow | undefined {
  const last = rows.at(-1);
  if (!last || !saysTotal(last)) return undefined;
  const rolls = rows.map(({ cells }) => Number(cells[at]) || 0);
  const sum = rolls.pop();
  return rolls.length > 2 && sum === rolls.reduce((a, b) => a + b, 0) ? last : undefined;
}

function inOrder({ draft, name }: Part, rows: DraftRow[], describe: Describe, remarks: Remark[]): NumberedRows {
  const { die, totals } = numberInOrder(rows.length, draft.die ?? draft.hint, draft.line);
  if (die !== (draft.die ?? draft.hint)) {
    const why = draft.die ? `${draft.die} does not fit its rows` : 'It names no die that fits';
    remarks.push(doubtful(draft.line, `${quoted(name)} has no numbers. ${why}, so it is rolled on ${die}.`));
  }
  return { die, rows: rows.map((row, at) => ({ ...describe(row), low: totals[at] ?? 1, high: totals[at] ?? 1 })) };
}

function byWeights(part: Part, rows: DraftRow[], at: number, describe: Describe, remarks: Remark[]): NumberedRows {
  const { draft, name } = part;
  const weighted = rows.flatMap((row) => {
    const cell = row.cells[at] ?? '';
    const weight = weightIn(cell);
    const isTotal = row === rows.at(-1) && saysTotal(row);
    if (weight && !isTotal && part.columns.concat(columnsOf(draft, 'secret')).some((column) => row.cells[column]))
      return { row, weight };
    const fault = weight
      ? 'is a total, or has no result'
      : weight === 0
        ? 'has a weight of 0, so it never comes up'
        : 'has no weight such as 3 or 25%';
    if (!part.repeatsRows) remarks.push(skipped(row.line, `${quotedRow(row.cells)} ${fault}.`));
    return [];
  });
  const weights = weighted.map(({ weight }) => weight);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const inPercent = [draft.headers[at], rows[0]?.cells[at]].some((text) => text?.includes('%'));
  // A spreadsheet keeps 50% as 0.5.
  if (inPercent && Math.abs(total - 100) > 0.5 && Math.abs(total - 1) > 0.005) {
    remarks.push(
      doubtful(
        draft.line,
        `The chances of ${quoted(name)} add up to ${toTenths(total)}%, so each is taken as a share of that.`,
      ),
    );
  }
  const { die, spans } =
    facesFor(weights) ??
    refuse(`The weights of the table at line ${draft.line} add up to more than 1,000,000, which is the limit.`);
  return { die, rows: weighted.map(({ row }, index) => ({ low: 1, high: 1, ...spans[index], ...describe(row) })) };
}

function byRolls(part: Part, rows: DraftRow[], at: number, describe: Describe, remarks: Remark[]): NumberedRows {
  const { draft, name } = part;
  const inverted = draft.guess === 'inverted';
  const totals = rowOfTotals(part.rows, at);
  const found = rows.flatMap((row) => {
    const cell = row.cells[at] ?? '';
    const roll = rollIn(cell);
    if (roll && isPossible(roll) && row !== totals) return { ...roll, ...describe(row) };
    const why = cell ? `${quoted(cell)} is not a roll such as 3 or 4–6.` : `${quotedRow(row.cells)} has no roll.`;
    if (!part.repeatsRows) remarks.push(skipped(row.line, row === totals ? 'This row is a total.' : why));
    return [];
  });
  // Columns of one table share its die, though one of them may stop short.
  const spans = (inverted ? draft.rangeColumns : [at]).flatMap((column) =>
    part.rows.flatMap((row) => (row !== totals && rollIn(row.cells[column] ?? '')) || []).filter(isPossible),
  );
  const own = inverted ? dieIn(/\(([^()]*)\)$/.exec(draft.headers[at] ?? '')?.[1] ?? '') : undefined;
  const die = chooseDie(spans, own ?? draft.die, draft.hint, draft.line);
  return { die, rows: settleRows(name, die, found, draft.line, remarks) };
}

/** "Wolves — Number: 2d4; Mood: hungry. Referee: they are tame". Columns that are alike, such as day and night, are all named. */
function describer({ draft, rows, columns }: Part, text: CellText): Describe {
  const { headers, roles } = draft;
  const results = columns.filter((at) => roles[at] === 'result');
  const [lead = -1, ...others] = results.length > 0 ? results : columns.slice(0, 1);
  const details = columns.filter((at) => at !== lead && !others.includes(at));
  const seconds = new Set(rows.map(({ cells }) => cells[details[0] ?? -1]));
  const alike =
    details.length > 0 &&
    others.length === 0 &&
    (/^(?:day|spring|summer)/i.test(headers[lead] ?? '') ||
      share(rows, ({ cells }) => cells[lead] && seconds.has(cells[lead])) >= 0.5);
  const [secrets, [about]] = [columnsOf(draft, 'secret'), columnsOf(draft, 'about')];

  return (row) => {
    const filled = (wanted: number[]): number[] => wanted.filter((at) => !isNever(row.cells[at] ?? ''));
    const named = (at: number): string => (headers[at] ? `${headers[at]}: ${text(row, at)}` : text(row, at));
    const result = alike ? '' : [lead, ...filled(others)].map((at) => text(row, at)).join(' ');
    const open = [
      result,
      filled(alike ? columns : details)
        .map(named)
        .join('; '),
    ]
      .filter(Boolean)
      .join(' — ');
    const secret = filled(secrets)
      .map((at) => text(row, at))
      .join('; ');
    return {
      line: row.line,
      text: secret ? `${open && sentence(open)} Referee: ${secret}`.trimStart() : open,
      about: about === undefined ? undefined : text(row, about),
    };
  };
}
