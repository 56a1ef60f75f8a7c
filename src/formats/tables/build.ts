import * as v from 'valibot';
import { capitalised } from '../../core/common/words';
import { featureKind } from '../../core/records/fields';
import type { Table } from '../../core/records/table';
import { tableId } from '../../core/tables/tables';
import { checkRowCount, checkTableCount, inFile, quoted, type Remark, skipped } from '../text/remarks';
import { folded, keyOf } from '../text/words';
import { areTerrains, columnsOf, type DraftRow, resultColumns, type Shape, type TableDraft } from './drafts';
import { type Linker, plainText, withLinks } from './inline';
import { subTableFinder } from './matrix';
import { dieIn } from './rolls';
import { type Part, rowsOf } from './rows';

export interface FoundTable {
  table: Table;
  draft: TableDraft;
  /** The draft's place among those of the import. */
  source: number;
  /** The header or group that it was made from, or else its name: what may say which terrain it is for. */
  about: string;
}

const VAGUE_HEADER = /^(?:|results?|text|entry|outcome|description|name)$/;

export function shapesOf(draft: TableDraft): Shape[] {
  const columns = resultColumns(draft).length;
  const inverted = draft.rangeColumns.length > 1 && draft.rangeColumns.length < draft.headers.length;
  const shapes: (Shape | false)[] = ['one', columns > 1 && 'columns', inverted && 'inverted', 'skip'];
  return shapes.filter((shape) => shape !== false);
}

/** Its heading, its block id, what its results are called, or the file's name. */
export function titleOf(draft: TableDraft): string {
  const [only, second] = resultColumns(draft).map((at) => draft.headers[at] ?? '');
  const header = only && second === undefined && !VAGUE_HEADER.test(folded(only)) && !dieIn(only) ? only : '';
  return (
    draft.heading.trim() || capitalised(draft.id?.replaceAll('-', ' ').trim() || header.trim() || draft.fallbackTitle)
  );
}

/** Makes each draft's tables, in the shape that its `guess` names. */
export function buildTables(
  drafts: readonly TableDraft[],
  isPage: (title: string) => boolean,
): { tables: FoundTable[]; remarks: Remark[] } {
  const remarks: Remark[][] = [];
  const find = subTableFinder(drafts);
  const parts = drafts.flatMap((draft, source) => {
    const why = `${quoted(titleOf(draft))} is not for rolling. ${draft.objection ?? 'You left it out.'}`;
    remarks.push(
      inFile(draft.file, draft.guess === 'skip' ? [skipped(draft.line, why, draft.lastLine)] : draft.remarks),
    );
    return partsOf(draft, source);
  });
  checkTableCount(parts.length);
  nameApart(parts);

  const ofDraft = new Map<TableDraft, Part[]>();
  const linked = new Map<string, Part>();
  for (const draft of drafts) ofDraft.set(draft, []);
  for (const part of parts) ofDraft.get(part.draft)?.push(part);
  for (const part of parts.toReversed()) {
    const names = part.about === undefined ? [part.draft.heading, part.name, `^${part.draft.id}`] : [part.name];
    for (const name of names) linked.set(tableId(name), part);
  }

  const tables = parts.map((part): FoundTable => {
    const { draft, name, column, source } = part;
    const link: Linker = (target, typed) => {
      const named = linked.get(tableId(/\^[\w-]+$/.exec(target)?.[0] ?? target.split(/[#/]/).at(-1) ?? ''));
      if (named && named !== part) return `{${named.name}}`;
      return isPage(target) ? typed : undefined;
    };
    const header = draft.headers[column ?? -1];
    const text = ({ cells, markup }: DraftRow, at: number): string => {
      // Text copied from a page has no-break spaces, which would hide the dice in `1d4 × 10`.
      const cell = (cells[at] ?? '').replaceAll('\u00a0', ' ');
      const target = draft.guess === 'columns' ? find(cell, draft, header ?? '') : undefined;
      const made = target && ofDraft.get(target.draft);
      const called = made?.find((it) => it.column === target?.column || it.column === undefined);
      if (called) return `{${called.name}}`;
      return markup ? plainText(cell, link) : withLinks(cell, link);
    };
    const said: Remark[] = [];
    const { die, rows } = rowsOf(part, text, said);
    remarks.push(inFile(draft.file, said));
    checkRowCount(rows.length, draft.line);
    const table: Table = {
      name,
      die,
      rows: rows.map(({ low, high, text, about }) => ({ low, high, text, ...(about && { about }) })),
    };
    if (draft.night) table.night = draft.night;
    if (v.is(featureKind, draft.place)) table.place = draft.place;
    return { table, draft, source, about: part.about ?? name };
  });
  return { tables, remarks: remarks.flat() };
}

/** The rows under each value of the group column. A blank cell, as a merged one is, carries on the value above. */
function groupsOf(draft: TableDraft): { group?: string; rows: DraftRow[] }[] {
  const [column] = columnsOf(draft, 'group');
  if (column === undefined) return [{ rows: draft.rows }];
  const groups = new Map<string, { group: string; rows: DraftRow[] }>();
  let name = titleOf(draft);
  for (const row of draft.rows) {
    const cell = row.cells[column] ?? '';
    // A footnote or a total starts no table.
    const isRow = row.cells.some((other, at) => other && at !== column && draft.roles[at] !== 'roll');
    if (isRow) name = (row.markup ? plainText(cell) : cell) || name;
    const group = groups.get(keyOf(name)) ?? { group: name, rows: [] };
    group.rows.push(row);
    groups.set(keyOf(name), group);
  }
  return [...groups.values()];
}

function partsOf(draft: TableDraft, source: number): Part[] {
  if (draft.guess === 'skip') return [];
  const results = resultColumns(draft);
  const own = draft.guess === 'inverted' ? draft.rangeColumns : results;
  // A terrain, or a kind under a two-line header, is name enough. Any other header follows the title.
  const standsAlone = areTerrains(draft, own) || draft.spanned || !draft.heading;
  const groups = groupsOf(draft);
  checkTableCount(groups.length * (draft.guess === 'one' ? 1 : own.length));
  return groups.flatMap(({ group, rows }): Part[] => {
    const whole = { draft, source, rows, columns: results, name: group ?? titleOf(draft), about: group };
    if (draft.guess === 'one') return [whole];
    return own.map((column, index) => {
      const header = draft.headers[column] || `Column ${index + 1}`;
      const columns = draft.guess === 'inverted' ? results.filter((at) => !own.includes(at)) : [column];
      const name = standsAlone && !group ? header : `${whole.name}: ${header}`;
      return {
        ...whole,
        columns,
        column,
        name,
        about: group ?? header,
        repeatsRows: draft.guess === 'columns' && index > 0,
      };
    });
  });
}

/** Two tables cannot share a name. A column or a group borrows its heading, and anything else takes a number. */
function nameApart(parts: Part[]): void {
  const counts = new Map<string, number>();
  for (const { name } of parts) counts.set(tableId(name), (counts.get(tableId(name)) ?? 0) + 1);
  const taken = new Map<string, number>();
  for (const part of parts) {
    const { heading } = part.draft;
    const borrows =
      part.about !== undefined && heading && !part.name.startsWith(heading) && counts.get(tableId(part.name)) !== 1;
    const name =
      (borrows ? `${heading}: ${part.name}` : part.name)
        .slice(0, 200)
        .replaceAll('{', '(')
        .replaceAll('}', ')')
        .replace(/\s+/g, ' ')
        .trim() || 'Table';
    let count = taken.get(tableId(name)) ?? 0;
    do part.name = ++count > 1 ? `${name} ${count}` : name;
    while (taken.has(tableId(part.name)));
    taken.set(tableId(part.name), 1).set(tableId(name), count);
  }
}
