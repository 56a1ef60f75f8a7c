import { findBlocks } from '../tables/blocks';
import { columnsOf, draftOf, type TableDraft } from '../tables/drafts';
import { classifyLines, type Line, linesOfSheet } from '../tables/lines';
import { rollIn } from '../tables/rolls';
import { sideBySide, splitAtDice, withRangesForDates } from '../tables/sheet-layout';
import { checkTableCount, type Remark } from '../text/remarks';
import type { Row } from '../text/sheet';
import type { Input } from './input';
import type { Reader } from './reader';

interface FoundDrafts {
  drafts: TableDraft[];
  remarks: Remark[];
}

const FIRST_LINES = 300;

/** Tables and lists to roll on, in Markdown, plain text or a spreadsheet. Any text can be tried as these. */
export const tables: Reader = {
  name: 'Tables to roll on',
  fit(input) {
    if (input.xml) return 0;
    const lines = linesOf({ ...input, lines: input.lines.slice(0, FIRST_LINES) }, input.firstRows).flat();
    const rolled = tablesIn(lines).drafts.reduce((sum, draft) => sum + sureness(draft) * (draft.rows.length + 1), 0);
    return 0.1 + 0.6 * Math.min(1, rolled / Math.max(1, lines.filter(({ kind }) => kind !== 'heading').length));
  },
  read(input) {
    const sheet = input.isSheet ? input.sheet() : { rows: [], remarks: [] };
    const parts = linesOf(input, sheet.rows).map(tablesIn);
    const drafts = parts.flatMap((part) => part.drafts);
    const [only, second] = drafts;
    if (only && !second && input.namesItsTable) only.heading = input.title;
    return { drafts, remarks: [...sheet.remarks, ...parts.flatMap((part) => part.remarks)] };
  },
};

/** The lines of each table that stands beside another, or else all the lines as one. */
function linesOf({ isSheet, separator, text, lines }: Input, rows: readonly Row[]): Line[][] {
  if (!isSheet) return [classifyLines(lines)];
  const parts = sideBySide(withRangesForDates(rows));
  // Tab-separated rows may sit among headings and lists.
  const mixed = separator === '\t' && parts[0] === rows && !/(?:^|\t)"/m.test(text);
  return mixed ? [classifyLines(lines)] : parts.map(linesOfSheet);
}

/** How plainly it was written to be rolled on, from 0 to 1. */
function sureness(draft: TableDraft): number {
  if (draft.guess === 'skip') return 0;
  if (draft.die || draft.guess === 'inverted' || columnsOf(draft, 'weight').length > 0) return 1;
  const first = draft.rows[0]?.cells[columnsOf(draft, 'roll')[0] ?? -1];
  if (first === undefined) return draft.hint === `d${draft.rows.length}` ? 1 : 0.4;
  const { low = 0 } = rollIn(first) ?? {};
  // A list that starts at 0204 is numbered by something else.
  if (/^0\d{3}/.test(first) || (low > 11 && low !== 111)) return 0.2;
  return draft.hint ? 1 : 0.8;
}

export function tablesIn(lines: readonly Line[]): FoundDrafts {
  const { blocks, remarks, paragraphs } = findBlocks(lines);
  checkTableCount(blocks.length);
  return { drafts: blocks.flatMap(splitAtDice).map((block) => draftOf(block, paragraphs > 2)), remarks };
}

/** The tables in prose that name their die. The prose keeps their text too, so nothing else is reported. */
export function tablesInProse(lines: readonly string[]): TableDraft[] {
  if (!lines.some((line) => /\||d[\d%]/i.test(line))) return [];
  const drafts = findBlocks(classifyLines(lines)).blocks.flatMap((block) =>
    block.form === 'text' ? [] : draftOf(block, true),
  );
  const rolled = drafts.filter((draft) => sureness(draft) === 1);
  checkTableCount(rolled.length);
  return rolled;
}
