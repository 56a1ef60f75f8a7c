import { counted, grouped } from '../core/common/words';
import type { Reader } from '../core/engine/world';
import type { HexLabel } from '../core/geometry/hex';
import { writeLabel } from '../core/geometry/label-style';
import type { Terrain } from '../core/records/rules';
import type { TableRow } from '../core/records/table';
import type { Role } from './map/key-columns';
import type { Plan } from './plan';
import { READERS, type ReaderId } from './readers';
import type { ReadDocument, Source } from './source';
import { shapesOf, titleOf } from './tables/build';
import type { ColumnRole } from './tables/columns';
import type { Shape } from './tables/drafts';
import { matchTerrains } from './tables/terrain-matches';
import type { Remark } from './text/remarks';

export interface ColumnPreview<R> {
  header: string;
  example: string;
  role: R;
}

export interface DocumentPreview {
  index: number;
  name: string;
  reader: ReaderId | undefined;
  /** The ways that it could be read, the likeliest first. */
  readers: { value: ReaderId; label: string }[];
  /** Two of those fit about as well. */
  unsure: boolean;
  columns: ColumnPreview<Role>[];
  levels: number[];
}

export interface TablePreview {
  name: string;
  die: string;
  count: number;
  rows: TableRow[];
}

/** One table or list of the file, and what it makes. */
export interface DraftPreview {
  index: number;
  line: number;
  file: string | undefined;
  title: string;
  shape: Shape;
  shapes: Shape[];
  columns: ColumnPreview<ColumnRole>[];
  /** It looked like nothing to roll on. */
  passedOver: boolean;
  tables: TablePreview[];
}

/** As much of a plan as the page shows. The rest stays in the worker. */
export interface Preview
  extends Pick<Plan, 'problem' | 'clashes' | 'start' | 'importedBefore'>,
    Pick<Plan['command'], 'summary' | 'layout'>,
    Pick<Source, 'labels'> {
  /** What the referee should know before anything else. */
  warnings: string[];
  documents: DocumentPreview[];
  documentCount: number;
  movesParty: boolean;
  hexes: { label: HexLabel; terrain: string | undefined }[];
  /** Each label is in the file's style. */
  firstHexes: { label: string; terrain: string | undefined; name: string; notes: string }[];
  terrains: Terrain[];
  newTerrains: Terrain[];
  drafts: DraftPreview[];
  draftCount: number;
  tableNames: string[];
  matches: { terrain: string; table: string }[];
  pages: { title: string; text: string }[];
  pageCount: number;
  remarks: Remark[];
  remarkCount: number;
}

const MOST_DRAFTS = 200;
const MOST_ROWS = 100;
const MOST_REMARKS = 20_000;
const MOST_WARNINGS = 3;

function cut(text: string, most = 200): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

export function previewOf(plan: Plan, source: Source, world: Reader): Preview {
  const { command, clashes, start, remarks, problem, importedBefore } = plan;
  const newTerrains = command.terrains.filter(({ name }) => !world.rules.terrains.some((it) => it.name === name));
  const terrains = [...world.rules.terrains, ...newTerrains];
  const listed = plan.tables.filter((table) => table.source < MOST_DRAFTS);
  const documents = source.documents.map(documentPreview);
  return {
    problem,
    clashes,
    start,
    importedBefore,
    terrains,
    newTerrains,
    summary: command.summary,
    layout: command.layout,
    labels: source.labels,
    warnings: problem ? [] : warningsOf(source, remarks),
    documents: documents
      .filter(({ index, unsure, columns }) => index < MOST_DRAFTS || unsure || columns.length > 0)
      .slice(0, 2 * MOST_DRAFTS),
    documentCount: documents.length,
    movesParty: command.partyTo !== undefined,
    hexes: command.hexes.map(({ label, terrain }) => ({ label, terrain })),
    firstHexes: command.hexes.slice(0, MOST_ROWS).map(({ label, terrain, name, notes, features }) => ({
      label: writeLabel(label, source.labels?.style),
      terrain,
      name: cut(name),
      notes: cut([...notes, ...features.map((feature) => feature.name)].join('\n')),
    })),
    drafts: plan.drafts.slice(0, MOST_DRAFTS).map((draft, index) => ({
      index,
      line: draft.line,
      file: draft.file,
      title: cut(titleOf(draft)),
      shape: draft.guess,
      shapes: shapesOf(draft),
      columns: draft.roles.map((role, at) =>
        columnPreview(draft.headers[at], draft.rows.find(({ cells }) => cells[at])?.cells[at], role),
      ),
      passedOver: source.drafts[index]?.guess === 'skip',
      tables: listed
        .filter((found) => found.source === index)
        .map(({ table: { name, die, rows } }) => ({
          name,
          die,
          count: rows.length,
          rows: rows.slice(0, MOST_ROWS).map((row) => ({ ...row, text: cut(row.text) })),
        })),
    })),
    draftCount: plan.drafts.length,
    tableNames: listed.map(({ table }) => table.name),
    matches: matchTerrains(listed, terrains),
    pages: command.pages
      .slice(0, MOST_ROWS)
      .map(({ title, paragraphs }) => ({ title: cut(title), text: cut(paragraphs[0] ?? '') })),
    pageCount: command.pages.length,
    remarks: remarks.slice(0, MOST_REMARKS),
    remarkCount: remarks.length,
  };
}

function columnPreview<R>(header: string | undefined, example: string | undefined, role: R): ColumnPreview<R> {
  return { header: cut(header ?? '', 30), example: cut(example ?? '', 30), role };
}

function documentPreview(
  { name, reader, fits, unsure, columns, levels = [] }: ReadDocument,
  index: number,
): DocumentPreview {
  return {
    index,
    name,
    reader,
    readers: fits.map(({ id }) => ({ value: id, label: READERS[id].name })),
    unsure,
    columns: columns?.roles.map((role, at) => columnPreview(columns.headers[at], columns.examples[at], role)) ?? [],
    levels,
  };
}

/** Files that were not read at all, and those of which most lines were skipped. */
function warningsOf({ documents }: Source, remarks: readonly Remark[]): string[] {
  const lost = remarks.filter(({ skipped, minor }) => skipped && !minor);
  const skippedLines = new Map<string | undefined, Set<number>>();
  for (const { file, line, to = line } of lost) {
    const skipped = skippedLines.get(file) ?? new Set();
    for (let at = Math.max(line, 1); at <= to; at++) skipped.add(at);
    skippedLines.set(file, skipped);
  }
  const read = new Set(
    documents.flatMap(({ file, map, key, drafts, pages }) => ((map ?? key ?? drafts ?? pages) ? [file] : [])),
  );
  const warnings = [
    ...lost.filter(({ file }) => !read.has(file)).map(({ file, reason }) => `“${file}” is left out. ${reason}`),
    ...documents.flatMap(({ file, lines }) => {
      const size = lines.filter((line) => skippedLines.get(file)?.has(line)).length;
      const what = file ? `“${file}”` : 'this';
      return size * 2 > lines.length
        ? `Most of ${what} is skipped: ${grouped(size)} of ${counted(lines.length, 'line')}.`
        : [];
    }),
  ];
  const more = warnings.length - MOST_WARNINGS;
  return more > 1
    ? [...warnings.slice(0, MOST_WARNINGS), `${grouped(more)} more files are left out or mostly skipped.`]
    : warnings;
}
