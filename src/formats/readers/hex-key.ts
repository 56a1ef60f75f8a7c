import * as v from 'valibot';
import type { HexLabel } from '../../core/geometry/hex';
import type { IncomingFeature } from '../../core/hexes/incoming';
import { featureSchema } from '../../core/records/hex';
import type { Terrain } from '../../core/records/rules';
import { emptyHex, type FoundHex, type FoundMap, joinMaps, setOnce } from '../map/found-map';
import { guessColumns, type KeyColumns, type Role } from '../map/key-columns';
import { type LabelReader, labelAt } from '../map/key-labels';
import { terrainFromRules } from '../map/terrain-rules';
import { plainText } from '../tables/inline';
import { classifyLines, type Line } from '../tables/lines';
import { dieIn } from '../tables/rolls';
import { checkHexCount, doubtful, quoted, quotedRow, type Remark, skipped, Unreadable } from '../text/remarks';
import type { Row } from '../text/sheet';
import type { Input } from './input';
import { proseKey } from './prose-key';
import type { Contents, Reader } from './reader';
import { tablesIn } from './tables';

type Cell = (role: Role) => string;

/** A key with a row for each hex, in a spreadsheet or in Markdown tables. */
export const hexKey: Reader = {
  name: 'A hex key, a row to a hex',
  fit: (input) => guessColumns(input.isSheet ? input.firstRows : markdownKey(linesOf(input)))?.fit ?? 0,
  read(input, { roles }) {
    if (input.isSheet) {
      const { rows, remarks } = input.sheet();
      return { ...keyIn(rows, roles), remarks };
    }
    const lines = linesOf(input);
    const rows = markdownKey(lines);
    const used = new Set(rows.map(({ line }) => line));
    const table = keyIn(rows, roles);
    // A table of terrains may be followed by an entry in prose for each hex.
    const rest = {
      ...input,
      lines: input.lines.map((text, index) =>
        used.has(index + 1) || (used.has(index) && !/[^-|: ]/.test(text)) ? '' : text,
      ),
    };
    if (proseKey.fit(rest) < 0.6) return { ...tablesIn(lines.filter(({ line }) => !used.has(line))), ...table };
    const prose = proseKey.read(rest, {});
    const keys = [table.key, prose.key].filter((key) => key !== undefined);
    const read = (readLabel: LabelReader): FoundMap => joinMaps(keys.map((key) => key.read(readLabel)));
    return { ...prose, ...table, key: { labels: keys.flatMap(({ labels }) => labels), read } };
  },
};

function linesOf({ text, lines }: Input): Line[] {
  return /[|\t]/.test(text) ? classifyLines(lines) : [];
}

/** The rows of the Markdown table that is likeliest to be a key, and of any others with the same header. */
function markdownKey(lines: readonly Line[]): Row[] {
  const tables: Row[][] = [];
  for (const { kind, line, cells, ruled } of lines) {
    if (kind !== 'row') continue;
    if (ruled || tables.length === 0) tables.push([]);
    tables.at(-1)?.push({ line, cells });
  }
  const plain = (rows: Row[]): Row[] =>
    rows.map((row) => ({ ...row, cells: row.cells.map((cell) => plainText(cell)) }));
  const fits = tables.map((rows) => guessColumns(plain(rows.slice(0, 20)))?.fit ?? 0);
  const best = tables[fits.indexOf(fits.reduce((a, b) => Math.max(a, b), 0))];
  const headerOf = (rows: Row[] | undefined): string | undefined => rows?.[0]?.cells.join('|');
  const parts = tables.filter((rows) => headerOf(rows) === headerOf(best));
  return plain(parts.flat());
}

function keyIn(rows: readonly Row[], roles: Role[] | undefined): Contents {
  const guessed = guessColumns(rows);
  if (!guessed) throw new Unreadable('No column holds hex labels such as 0802.');
  if (guessed.first === rows.length) throw new Unreadable('This hex key has no rows under its header.');
  const columns = { ...guessed, roles: roles ?? guessed.roles };
  const body = rows.slice(columns.first);
  const examples = columns.headers.map((_, at) => body.find(({ cells }) => cells[at])?.cells[at] ?? '');
  const at = columns.roles.indexOf('hex');
  return {
    columns: { ...columns, examples },
    key: { labels: body.map(({ cells }) => cells[at] ?? ''), read: (readLabel) => readRows(rows, columns, readLabel) },
  };
}

function readRows(rows: readonly Row[], { first, headers, roles }: KeyColumns, readLabel: LabelReader): FoundMap {
  const terrains: Terrain[] = [];
  const hexes = new Map<HexLabel, FoundHex>();
  const above = rows.slice(0, headers.some(Boolean) ? first - 1 : first);
  const remarks = above.map(({ line, cells }) => skipped(line, `${quotedRow(cells)} is above the key.`));
  const body = rows.slice(first);
  const places = new Map([...roles.entries()].reverse().map(([at, role]) => [role, at]));

  if (!headers.some(Boolean))
    remarks.push(doubtful(body[0]?.line ?? 1, 'There is no header, so the columns are guessed.'));
  let inTable = false;

  for (const [index, { line, cells }] of body.entries()) {
    const cell: Cell = (role) => cells[places.get(role) ?? -1] ?? '';
    // A long key may repeat its header.
    if (cell('hex') && cells.every((text, at) => text === (headers[at] ?? ''))) continue;
    const written = readLabel(cell('hex'));
    // In a lettered key, D6 is a hex unless rolls follow it.
    const isDie =
      dieIn(cells[0] ?? '') !== undefined && (!written || /^1(?:$|\D)/.test(body[index + 1]?.cells[0] ?? ''));
    // The 1 to 6 of a table kept under the key are not the hexes 0001 to 0006.
    inTable = isDie || (inTable && !/^\d{3}|[.,]|^[a-z]+\d/i.test(cell('hex')));
    if (inTable) {
      remarks.push(skipped(line, `${quotedRow(cells)} belongs to a table. Import it by itself.`));
      continue;
    }
    const counted = labelAt(cell('x'), cell('y'));
    const label = written?.label ?? counted;
    if (!label) {
      const fault = cell('hex') ? `${quoted(cell('hex'))} is not a hex label such as 0802 or 8,2.` : undefined;
      remarks.push(skipped(line, fault ?? `${quotedRow(cells)} has no hex label.`));
      continue;
    }
    if (written?.doubt) remarks.push(doubtful(line, written.doubt));
    if (counted && counted !== label) {
      remarks.push(doubtful(line, `Its x and y give ${counted}, but its label is ${label}. The label is used.`));
    } else if (!written && cell('hex')) {
      remarks.push(doubtful(line, `${quoted(cell('hex'))} is not a hex label, so x and y are used: ${label}.`));
    }

    const hex = hexes.get(label) ?? emptyHex(label, line);
    checkHexCount(hexes.set(label, hex).size);
    addNotes(hex, cells, headers, roles);
    for (const field of ['terrain', 'name'] as const)
      if (cell(field)) remarks.push(...setOnce(hex, field, cell(field), line));
    const terrain = cell('terrainRules') && terrainFromRules(cell('terrain'), cell('terrainRules'));
    if (terrain) terrains.push(terrain);
    else if (cell('terrainRules'))
      remarks.push(doubtful(line, `${quoted(cell('terrainRules'))} cannot be read as a terrain’s rules.`));
    const feature = featureIn(cell, line, remarks);
    if (feature) hex.features.push(feature);
  }
  return { hexes: [...hexes.values()], paths: [], terrains, remarks };
}

/** Descriptions come first, then other columns under their headers, and last what only the referee may know. */
function addNotes(hex: FoundHex, cells: string[], headers: string[], roles: Role[]): void {
  const textsOf = (wanted: Role): string[] =>
    cells.flatMap((text, at) => {
      if (!text || (roles[at] ?? 'notes') !== wanted) return [];
      return wanted === 'notes' && headers[at] ? `${headers[at]}: ${text}` : text;
    });
  const secret = textsOf('secret').join('\n');
  for (const note of [...textsOf('description'), textsOf('notes').join('\n'), secret && `Referee: ${secret}`]) {
    if (note) hex.notes.push(note);
  }
}

function featureIn(cell: Cell, line: number, remarks: Remark[]): IncomingFeature | undefined {
  const [name, description, notes] = [cell('featureName'), cell('featureDescription'), cell('featureNotes')];
  if (!(name || description || notes || cell('featureCs'))) return undefined;

  function checked<T>(schema: v.GenericSchema<T>, role: Role, value: unknown, otherwise: T, what: string): T {
    if (v.is(schema, value)) return value;
    if (cell(role)) remarks.push(doubtful(line, `${quoted(cell(role))} is not ${what}, so ${otherwise} is used.`));
    return otherwise;
  }

  const { kind, concealment, status } = featureSchema.entries;
  // A CS that cannot be read must not make a secret obvious.
  const unreadCs = cell('featureCs') ? 7 : 0;
  const [written = '', privacy] = cell('featureStatus')
    .toLowerCase()
    .split(/(?<![\s,;(])[\s,;(]*(private)\)?$/);
  return {
    name,
    description,
    notes,
    kind: checked(kind, 'featureKind', cell('featureKind').toLowerCase(), 'other', 'a kind of feature'),
    concealment: checked(concealment, 'featureCs', Number(cell('featureCs')), unreadCs, 'a CS from 0 to 99'),
    status: checked(status, 'featureStatus', written, 'hidden', 'hidden, found or cleared'),
    own: privacy ? true : undefined,
  };
}
