import type { Reader } from '../core/engine/world';
import type { HexLabel } from '../core/geometry/hex';
import type { Terrain } from '../core/records/rules';
import type { TableRow } from '../core/records/table';
import type { Role } from './map/key-columns';
import type { Plan } from './plan';
import type { ReadAs, Source } from './source';
import { shapesOf, titleOf } from './tables/build';
import type { Shape } from './tables/drafts';
import { matchTerrains } from './tables/joining';
import type { Remark } from './text/remarks';

export interface TableSketch {
  name: string;
  die: string;
  count: number;
  rows: TableRow[];
}

/** One table or list of the file, and what it makes. */
export interface DraftSketch {
  index: number;
  line: number;
  title: string;
  shape: Shape;
  shapes: Shape[];
  /** It looked like nothing to roll on. */
  passedOver: boolean;
  tables: TableSketch[];
}

/** As much of a plan as the page shows. The rest stays in the worker. */
export interface Preview
  extends Pick<Plan, 'problem' | 'levels' | 'clashes' | 'start'>,
    Pick<Plan['command'], 'summary' | 'layout'> {
  readAs: ReadAs | undefined;
  hexes: { label: HexLabel; terrain: string | undefined }[];
  firstHexes: { label: HexLabel; terrain: string | undefined; name: string; notes: string }[];
  terrains: Terrain[];
  newTerrains: Terrain[];
  columns: { index: number; header: string; example: string }[];
  roles: Role[];
  drafts: DraftSketch[];
  draftCount: number;
  tableNames: string[];
  matches: { terrain: string; table: string }[];
  remarks: Remark[];
  remarkCount: number;
}

const MOST_DRAFTS = 200;
const MOST_ROWS = 100;
const MOST_REMARKS = 20_000;

function cut(text: string, most = 200): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

export function previewOf(plan: Plan, source: Source, fileName: string, world: Reader): Preview {
  const { command, columns, levels, clashes, start, remarks } = plan;
  const terrains = [...world.rules.terrains, ...command.terrains];
  const body = source.key?.slice(columns?.first) ?? [];
  const listed = plan.tables.filter((table) => table.source < MOST_DRAFTS);
  return {
    levels,
    clashes,
    start,
    terrains,
    problem: plan.problem,
    summary: command.summary,
    layout: command.layout,
    readAs: source.readAs,
    hexes: command.hexes.map(({ label, terrain }) => ({ label, terrain })),
    firstHexes: command.hexes
      .slice(0, MOST_ROWS)
      .map(({ label, terrain, name, notes }) => ({ label, terrain, name: cut(name), notes: cut(notes.join('\n')) })),
    newTerrains: command.terrains,
    columns: (columns?.headers ?? []).flatMap((header, index) => {
      const example = body.find(({ cells }) => cells[index])?.cells[index] ?? '';
      return example || header ? { index, header: cut(header, 30), example: cut(example, 30) } : [];
    }),
    roles: columns?.roles ?? [],
    drafts: source.drafts.slice(0, MOST_DRAFTS).map((draft, index) => ({
      index,
      line: draft.line,
      title: cut(titleOf(draft, fileName)),
      shape: plan.shapes[index] ?? draft.guess,
      shapes: shapesOf(draft),
      passedOver: draft.guess === 'skip',
      tables: listed
        .filter((found) => found.source === index)
        .map(({ table: { name, die, rows } }) => ({
          name,
          die,
          count: rows.length,
          rows: rows.slice(0, MOST_ROWS).map((row) => ({ ...row, text: cut(row.text) })),
        })),
    })),
    draftCount: source.drafts.length,
    tableNames: listed.map(({ table }) => table.name),
    matches: matchTerrains(listed, terrains),
    remarks: remarks.slice(0, MOST_REMARKS),
    remarkCount: remarks.length,
  };
}
