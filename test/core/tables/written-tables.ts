import { tableTop } from '../table-top';

/** A table with a face to each text. */
export const listOf = (name, texts, extras = {}) => ({
  name,
  die: `d${texts.length}`,
  rows: texts.map((text, index) => ({ low: index + 1, high: index + 1, text })),
  ...extras,
});

export const rowsOf = (...spans) => spans.map(([low, high = low]) => ({ low, high, text: `from ${low}` }));

/** T1 calls T2, and so on to the last, which says "bottom". */
export const chainOf = (length) =>
  Array.from({ length }, (_, index) => listOf(`T${index + 1}`, [index + 1 < length ? `{T${index + 2}}` : 'bottom']));

/** A campaign with these tables, whose dice come from a test's faces when it gives any. */
export function withTables(...tables) {
  const top = tableTop();
  top.setCampaign({ ownDice: true, ownTableDice: true });
  for (const table of tables) top.setTable(table);
  return top;
}
