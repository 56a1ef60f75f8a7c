import { share } from '../text/guessing';
import { doubtful, quoted, type Remark, skipped } from '../text/remarks';
import type { DraftRow, Shape, TableDraft } from './drafts';
import { chooseDie, type FoundRow, isPossible, numberInOrder, settleRows } from './numbering';
import { dieIn, isNever, rollIn } from './rolls';

/** One of the tables that a draft makes. */
export interface Part {
  draft: TableDraft;
  source: number;
  shape: Shape;
  /** The columns that make its text. */
  columns: number[];
  /** Its own column, when the draft makes several tables. */
  column?: number | undefined;
  name: string;
}

/** Only the `first` of a draft's tables reports the rows that all of them skip. */
export function rowsOf(
  part: Part,
  text: (row: DraftRow, at: number) => string,
  first: boolean,
  remarks: Remark[],
): { die: string; rows: FoundRow[] } {
  const { draft, shape, columns, column, name } = part;
  const describe = describer(draft, columns, text);
  const wanted = draft.rows.filter(({ cells }) => shape === 'one' || !isNever(cells[column ?? 0] ?? ''));
  const rollColumn = shape === 'inverted' ? column : draft.rollColumn;
  if (rollColumn === undefined) {
    const { die, totals } = numberInOrder(wanted.length, draft.die ?? draft.hint, draft.line);
    if (die !== (draft.die ?? draft.hint)) {
      const why = draft.die ? `${draft.die} does not fit its rows` : 'It names no die that fits';
      remarks.push(doubtful(draft.line, `${quoted(name)} has no numbers. ${why}, so it is rolled on ${die}.`));
    }
    return {
      die,
      rows: wanted.map((row, at) => ({
        line: row.line,
        low: totals[at] ?? 1,
        high: totals[at] ?? 1,
        text: describe(row),
      })),
    };
  }

  const found = wanted.flatMap((row) => {
    const cell = row.cells[rollColumn] ?? '';
    const roll = rollIn(cell);
    if (roll && isPossible(roll)) return { ...roll, line: row.line, text: describe(row) };
    if (first || shape === 'inverted') remarks.push(skipped(row.line, whyNoRoll(cell, row)));
    return [];
  });
  // Columns of one table share its die, though one of them may stop short.
  const spans = (shape === 'inverted' ? draft.rangeColumns : [rollColumn]).flatMap((at) =>
    draft.rows.flatMap(({ cells }) => rollIn(cells[at] ?? '') ?? []).filter(isPossible),
  );
  const own =
    shape === 'inverted' ? dieIn(/\(([^()]*)\)$/.exec(draft.headers[rollColumn] ?? '')?.[1] ?? '') : undefined;
  const die = chooseDie(spans, own ?? draft.die, draft.hint, draft.line);
  return { die, rows: settleRows(name, die, found, draft.line, remarks) };
}

function whyNoRoll(cell: string, { cells }: DraftRow): string {
  if (!cell) return `${quoted(cells.filter(Boolean).join(', '))} has no roll.`;
  const dated = /^(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?[- ]\p{L}{3}|\p{L}{3}[- ]\d\d?)$/u.test(cell);
  return `${quoted(cell)} is not a roll such as 3 or 4–6.${dated ? ' If a spreadsheet made it a date, format the column as text.' : ''}`;
}

/** "Wolves — Number: 2d4; Mood: hungry". Columns that are alike, such as seasons, are all named. */
function describer(
  { headers, rows }: TableDraft,
  columns: number[],
  text: (row: DraftRow, at: number) => string,
): (row: DraftRow) => string {
  const [lead = 0, second] = columns;
  if (second === undefined) return (row) => text(row, lead);
  const seconds = new Set(rows.map(({ cells }) => cells[second]));
  const alike =
    /^(?:day|spring|summer)/i.test(headers[lead] ?? '') ||
    share(rows, ({ cells }) => cells[lead] && seconds.has(cells[lead])) >= 0.5;
  return (row) => {
    const said = columns.filter((at) => !isNever(row.cells[at] ?? '') && (alike || at !== lead));
    const details = said.map((at) => (headers[at] ? `${headers[at]}: ${text(row, at)}` : text(row, at)));
    return [alike ? '' : text(row, lead), details.join('; ')].filter(Boolean).join(' — ');
  };
}
