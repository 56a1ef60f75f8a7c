import type { Table } from '../../core/records/table';

/** A row's text, or how many faces it takes and then its text. */
export type Row = string | [faces: number, text: string];

/** The die goes by the number of faces: 11 make a 2d6 table and 36 a d66 one. */
export function table(name: string, rows: Row[], extras: Pick<Table, 'night' | 'place'> = {}): Table {
  const weighted = rows.map((row): [number, string] => (typeof row === 'string' ? [1, row] : row));
  const faces = weighted.reduce((sum, [weight]) => sum + weight, 0);
  const die = faces === 11 ? '2d6' : faces === 36 ? 'd66' : `d${faces}`;
  const numberAt = (index: number): number =>
    die === 'd66' ? 11 + Math.floor(index / 6) * 10 + (index % 6) : index + (die === '2d6' ? 2 : 1);
  let next = 0;
  const numbered = weighted.map(([weight, text]) => {
    next += weight;
    return { low: numberAt(next - weight), high: numberAt(next - 1), text };
  });
  return { name, die, rows: numbered, ...extras };
}

/** The tables that `{local subject}` chooses between. */
export function localTables(subject: string, byTerrain: Record<string, Row[]>): Table[] {
  return Object.entries(byTerrain).map(([terrain, rows]) => table(`${terrain} ${subject}`, rows));
}
