import * as v from 'valibot';
import { capitalised } from '../../core/common/words';
import { featureKind } from '../../core/records/fields';
import type { Table } from '../../core/records/table';
import { tableId } from '../../core/tables/tables';
import { folded } from '../text/guessing';
import { checkRowCount, checkTableCount, quoted, type Remark, skipped } from '../text/remarks';
import { areTerrains, type DraftRow, resultColumns, type Shape, type TableDraft } from './drafts';
import { type Linker, plainText, withLinks } from './inline';
import type { Finder } from './matrix';
import { dieIn } from './rolls';
import { type Part, rowsOf } from './rows';

export interface FoundTable {
  table: Table;
  /** The line of the draft that it was made from. */
  line: number;
  /** Its place among the file's drafts. */
  source: number;
  /** The header that it was made from, or else its name: what may say which terrain it is for. */
  about: string;
}

const VAGUE_HEADER = /^(?:|results?|text|entry|outcome|description|name)$/;

export function shapesOf(draft: TableDraft): Shape[] {
  const columns = resultColumns(draft).length;
  const inverted = draft.rangeColumns.length > 1 && draft.rangeColumns.length < draft.headers.length;
  const shapes: (Shape | false)[] = [columns > 0 && 'one', columns > 1 && 'columns', inverted && 'inverted', 'skip'];
  return shapes.filter((shape) => shape !== false);
}

/** Its heading, its block id, what its results are called, or the file's name. */
export function titleOf(draft: TableDraft, fileName: string): string {
  const [only, second] = resultColumns(draft).map((at) => draft.headers[at] ?? '');
  const header = only && second === undefined && !VAGUE_HEADER.test(folded(only)) && !dieIn(only) ? only : '';
  return draft.heading.trim() || capitalised(draft.id?.replaceAll('-', ' ').trim() || header.trim() || fileName);
}

export function buildTables(
  drafts: readonly TableDraft[],
  shapes: readonly Shape[],
  find: Finder,
  fileName: string,
): { tables: FoundTable[]; remarks: Remark[] } {
  const remarks: Remark[] = [];
  const parts = drafts.flatMap((draft, source) => {
    const shape = shapes[source] ?? draft.guess;
    const why = draft.objection ?? 'You left it out.';
    if (shape === 'skip')
      remarks.push(
        skipped(draft.line, `${quoted(titleOf(draft, fileName))} is not for rolling. ${why}`, draft.lastLine),
      );
    else for (const remark of draft.remarks) remarks.push(remark);
    return partsOf(draft, source, shape, titleOf(draft, fileName));
  });
  checkTableCount(parts.length);
  nameApart(parts, fileName);

  const ofDraft = new Map<TableDraft, Part[]>();
  const linked = new Map<string, Part>();
  for (const part of parts) ofDraft.set(part.draft, [...(ofDraft.get(part.draft) ?? []), part]);
  for (const part of parts.toReversed()) {
    const names = part.column === undefined ? [part.draft.heading, part.name, `^${part.draft.id}`] : [part.name];
    for (const name of names) linked.set(tableId(name), part);
  }

  const tables = parts.map((part): FoundTable => {
    const { draft, name, column, source } = part;
    const link: Linker = (target) => {
      const named = linked.get(tableId(/\^[\w-]+$/.exec(target)?.[0] ?? target.split(/[#/]/).at(-1) ?? ''));
      return named === part ? undefined : named?.name;
    };
    const header = draft.headers[column ?? -1];
    const text = ({ cells, markup }: DraftRow, at: number): string => {
      // Text copied from a page has no-break spaces, which would hide the dice in `1d4 × 10`.
      const cell = (cells[at] ?? '').replaceAll('\u00a0', ' ');
      const target = part.shape === 'columns' ? find(cell, draft, header ?? '') : undefined;
      const made = target && ofDraft.get(target.draft);
      const called = made?.find((it) => it.column === target?.column || it.column === undefined);
      if (called) return `{${called.name}}`;
      return markup ? plainText(cell, link) : withLinks(cell, link);
    };
    const { die, rows } = rowsOf(part, text, ofDraft.get(draft)?.[0] === part, remarks);
    checkRowCount(rows.length, draft.line);
    const table: Table = { name, die, rows: rows.map(({ low, high, text }) => ({ low, high, text })) };
    if (draft.night) table.night = draft.night;
    if (v.is(featureKind, draft.place)) table.place = draft.place;
    return { table, line: draft.line, source, about: header || name };
  });
  return { tables, remarks };
}

function partsOf(draft: TableDraft, source: number, shape: Shape, title: string): Part[] {
  const results = resultColumns(draft);
  if (shape === 'skip') return [];
  if (shape === 'one') return [{ draft, source, shape, columns: results, name: title }];
  const own = shape === 'inverted' ? draft.rangeColumns : results;
  const lands = areTerrains(draft, own);
  return own.map((column, index) => {
    const header = draft.headers[column] || `Column ${index + 1}`;
    const columns = shape === 'inverted' ? [...draft.headers.keys()].filter((at) => !own.includes(at)) : [column];
    return { draft, source, shape, columns, column, name: lands || !draft.heading ? header : `${title}: ${header}` };
  });
}

/** Two tables cannot share a name. A column borrows its heading, and anything else takes a number. */
function nameApart(parts: Part[], fileName: string): void {
  const counts = new Map<string, number>();
  for (const { name } of parts) counts.set(tableId(name), (counts.get(tableId(name)) ?? 0) + 1);
  const taken = new Map<string, number>();
  for (const part of parts) {
    const { heading } = part.draft;
    const borrows =
      part.column !== undefined && heading && !part.name.startsWith(heading) && counts.get(tableId(part.name)) !== 1;
    const name =
      (borrows ? `${heading}: ${part.name}` : part.name)
        .slice(0, 200)
        .replaceAll('{', '(')
        .replaceAll('}', ')')
        .replace(/\s+/g, ' ')
        .trim() || fileName;
    let count = taken.get(tableId(name)) ?? 0;
    do part.name = ++count > 1 ? `${name} ${count}` : name;
    while (taken.has(tableId(part.name)));
    taken.set(tableId(part.name), 1).set(tableId(name), count);
  }
}
