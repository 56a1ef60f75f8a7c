import type { Table } from '../../core/records/table';

/** A row's text, or how many faces it takes, its text, and the table of what a meeting with it is about. */
export type Row = string | [faces: number, text: string, about?: string | undefined];

type Extras = Omit<Table, 'name' | 'die' | 'rows'>;

/** The die goes by the number of faces: 11 make a 2d6 table and 36 a d66 one. */
export function table(name: string, rows: Row[], extras: Extras = {}): Table {
  const weighted = rows.map((row): Exclude<Row, string> => (typeof row === 'string' ? [1, row] : row));
  const faces = weighted.reduce((sum, [weight]) => sum + weight, 0);
  const die = faces === 11 ? '2d6' : faces === 36 ? 'd66' : `d${faces}`;
  const numberAt = (index: number): number =>
    die === 'd66' ? 11 + Math.floor(index / 6) * 10 + (index % 6) : index + (die === '2d6' ? 2 : 1);
  let next = 0;
  const numbered = weighted.map(([weight, text, about]) => {
    next += weight;
    return { low: numberAt(next - weight), high: numberAt(next - 1), text, ...(about && { about }) };
  });
  return { name, die, rows: numbered, ...extras };
}

/** A table of flavour, which repeats no row until all have come up. */
export function list(name: string, rows: Row[], extras: Extras = {}): Table {
  return table(name, rows, { draw: 'list', ...extras });
}

/** The tables that `{local subject}` chooses between. */
export function localTables(
  subject: string,
  byTerrain: Record<string, Row[]>,
  extras: Extras = { draw: 'list' },
): Table[] {
  return Object.entries(byTerrain).map(([terrain, rows]) => table(`${terrain} ${subject}`, rows, extras));
}

/** Each sort of creature has motives of its own. A monster can talk; what fits no sort gets "What it is about". */
const MOTIVES_OF = {
  people: 'People motives',
  beast: 'Beast motives',
  predator: 'Predator motives',
  vermin: 'Vermin motives',
  monster: 'Monster motives',
  dead: 'Dead motives',
  other: undefined,
};

export type BySort = Partial<Record<keyof typeof MOTIVES_OF, string[]>>;

export function creatureRows(bySort: BySort): Row[] {
  const texts = new Map(Object.entries(bySort));
  return Object.entries(MOTIVES_OF).flatMap(([sort, about]) =>
    (texts.get(sort) ?? []).map((text): Row => [1, text, about]),
  );
}
