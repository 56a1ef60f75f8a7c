import { saySpan } from '../../core/dice/spans';
import type { Reader } from '../../core/engine/world';
import type { Table } from '../../core/records/table';
import { tableId } from '../../core/tables/tables';
import { ABOUT_HEADER } from '../tables/columns';
import { document, escaped } from './markup';

/** A changed built-in table says so, so that importing it changes that table again. */
export function writeTables(tables: readonly Table[], { builtInTables }: Pick<Reader, 'builtInTables'>): string {
  const isChanged = (table: Table): boolean => (builtInTables.get(tableId(table.name)) ?? table) !== table;
  return document(
    tables.flatMap((table) =>
      tableBlocks(table, '##').toSpliced(1, 0, isChanged(table) ? 'Built-in table: changed' : ''),
    ),
  );
}

export function tableBlocks({ name, die, rows, night, place }: Table, heading: string): string[] {
  const width = rows.some(({ about }) => about) ? 3 : 2;
  const lines = [
    [escaped(die.trim()), 'Result', ABOUT_HEADER],
    ['---', '---', '---'],
    ...rows.map((row) => [saySpan(row), escaped(row.text), escaped(row.about ?? '')]),
  ];
  return [
    `${heading} ${escaped(name)}`,
    night ? `Night table: ${escaped(night)}` : '',
    place ? `Kind of place: ${place}` : '',
    lines.map((cells) => `| ${cells.slice(0, width).join(' | ')} |`).join('\n'),
  ];
}
