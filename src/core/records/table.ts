import * as v from 'valibot';
import * as field from './fields';

export const MOST_ROWS = 10_000;
export const TOO_MANY_ROWS = 'A table holds at most 10,000 rows.';

const result = field.whole('A row’s number', -1_000_000, 1_000_000);

export const tableSchema = v.object({
  name: v.pipe(field.named('A table'), v.regex(/^[^{}]*$/, 'A table’s name cannot hold { or }.')),
  /** Dice notation: `d6`, `2d6`, `d66`, `d100`. */
  die: field.text,
  /** A row's text may hold dice, and call a table by its name in braces. */
  rows: v.pipe(
    v.array(v.object({ low: result, high: result, text: field.text })),
    v.maxLength(MOST_ROWS, TOO_MANY_ROWS),
  ),
  /** The table that is rolled instead at night. */
  night: v.optional(field.text),
  /** Its results are places of this kind: one that is met is drawn on the hex. */
  place: v.optional(field.featureKind),
});

export type Table = v.InferOutput<typeof tableSchema>;
export type TableRow = Table['rows'][number];
