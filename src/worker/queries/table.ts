import { TABLE_GROUPS } from '../../content';
import type { Table } from '../../core/records/table';
import { tableId } from '../../core/tables';
import type { Context } from './context';

export interface TableLine {
  name: string;
  die: string;
  rows: number;
  /** The campaign's copy of a built-in table. */
  edited: boolean;
}

export interface TableGroup {
  name: string;
  own: boolean;
  tables: TableLine[];
}

export const tableQueries = {
  /** The campaign's own tables, and then the built-in ones that it has not replaced. */
  tableGroups({ world }: Context): TableGroup[] {
    const line = ({ name, die, rows }: Table): TableLine => ({
      name,
      die,
      rows: rows.length,
      edited: world.builtInTables.has(tableId(name)) && world.get('table', tableId(name)) !== undefined,
    });
    const own = world.all('table').sort((a, b) => (tableId(a.name) < tableId(b.name) ? -1 : 1));
    const builtIn = TABLE_GROUPS.map(({ name, tables }) => ({
      name,
      own: false,
      tables: tables.filter((table) => !world.get('table', tableId(table.name))).map(line),
    }));
    return [{ name: 'Your tables', own: true, tables: own.map(line) }, ...builtIn].filter(
      ({ tables }) => tables.length > 0,
    );
  },
};
