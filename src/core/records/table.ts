import * as v from 'valibot';
import * as field from './fields';

export const MOST_ROWS = 10_000;
export const TOO_MANY_ROWS = 'A table holds at most 10,000 rows.';

const result = field.whole('A row’s number', -1_000_000, 1_000_000);

const rowSchema = v.object({
  low: result,
  high: result,
  /** It may hold dice, and call a table by its name in braces. */
  text: field.text,
  /** The table that says what a meeting with this row is about, in place of "What it is about". */
  about: v.optional(field.text),
});

export const tableSchema = v.object({
  name: v.pipe(field.named('A table'), v.regex(/^[^{}]*$/, 'A table’s name cannot hold { or }.')),
  /** Dice notation: `d6`, `2d6`, `d66`, `d100`. */
  die: field.text,
  rows: v.pipe(v.array(rowSchema), v.maxLength(MOST_ROWS, TOO_MANY_ROWS)),
  /** The table that is rolled instead at night. */
  night: v.optional(field.text),
  /** Its results are places of this kind: one that is met is drawn on the hex. */
  place: v.optional(field.featureKind),
});

/** The rows of one built-in list that have come up since it last ran out, oldest first, each as a hash of its words. */
export const drawnSchema = v.object({ rows: v.array(field.text) });

/** Only built-in tables have these marks. They are never saved, so a campaign's copy rolls as written. */
export interface BuiltInMarks {
  /** A `list` repeats no row until all have come up. A `unique` one also skips the places that are on the map. */
  draw?: 'list' | 'unique';
  /** The call that is rolled in place of a `unique` table once all its places are on the map. */
  spare?: string;
  /** It only serves other tables, so the list of tables leaves it out. */
  helper?: boolean;
}

export type Table = v.InferOutput<typeof tableSchema> & BuiltInMarks;
export type Drawn = v.InferOutput<typeof drawnSchema>;
export type TableRow = Table['rows'][number];
