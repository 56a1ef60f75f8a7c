import { saySpan } from '../../core/dice/spans';
import type { Table } from '../../core/records/table';
import { document, escaped } from './markup';

export function writeTables(tables: readonly Table[]): string {
  return document(tables.flatMap((table) => tableBlocks(table, '##')));
}

export function tableBlocks({ name, die, rows, night, place }: Table, heading: string): string[] {
  const lines = rows.map((row) => `| ${saySpan(row)} | ${escaped(row.text)} |`);
  return [
    `${heading} ${escaped(name)}`,
    night ? `Night table: ${escaped(night)}` : '',
    place ? `Kind of place: ${place}` : '',
    [`| ${escaped(die.trim())} | Result |`, '| --- | --- |', ...lines].join('\n'),
  ];
}
