import { dieIn } from '../tables/rolls';
import { folded, share } from '../text/guessing';
import type { Row } from '../text/sheet';
import { nearestLand } from '../text/terrain-words';
import { labelAt, labelIn } from './key-labels';

/** What a column of a hex key is read as. `notes` keeps its header in front of each cell. */
export type Role = keyof typeof HEADERS | 'notes' | 'nothing';

export interface KeyColumns {
  /** The index of the first row after the header. */
  first: number;
  headers: string[];
  roles: Role[];
  /** A header says which column holds the labels. */
  declared: boolean;
}

/** The likeliest header comes first. */
const HEADERS = {
  hex: [
    'hex',
    'hex key',
    'hexkey',
    'hex id',
    'hexid',
    'hex no',
    'hex number',
    'hex num',
    'hex label',
    'hex code',
    'hexnumber',
    'hexagon',
    'hexes',
    'coordinates',
    'coords',
  ],
  x: ['x', 'col', 'column', 'hex x'],
  y: ['y', 'row', 'hex y'],
  terrain: ['terrain', 'terrain type', 'terraintype', 'biome', 'land'],
  name: ['name', 'hex name', 'settlement', 'feature', 'title', 'location', 'place'],
  description: ['description', 'desc', 'notes', 'note', 'details', 'contents', 'text'],
  featureName: ['feature name'],
  featureKind: ['feature kind'],
  featureCs: ['feature cs'],
  featureStatus: ['feature status'],
  featureDescription: ['feature description'],
  featureNotes: ['feature notes'],
};

const ROLES = Object.keys(HEADERS).filter((role): role is keyof typeof HEADERS => role in HEADERS);
const SAMPLE_ROWS = 200;
/** Any past these go to the notes. */
const MOST_COLUMNS = 200;

/** How these rows read as a hex key. Unless `insist` is set, rows that look like anything else give nothing. */
export function guessColumns(rows: readonly Row[], insist = false): KeyColumns | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const padded = (cells: string[] = []): string[] => Array.from({ length: width }, (_, at) => cells[at] ?? '');

  for (const [index, { cells }] of sample.entries()) {
    if (!insist && dieIn(cells[0] ?? '')) return undefined;
    const headers = padded(cells);
    const roles = rolesByHeader(headers);
    const below = roles.includes('hex') || roles.includes('x') ? sample.slice(index + 1) : [];
    // A key with a header but no good label is still a key, and is told so.
    if ((roles.includes('hex') && roles.includes('terrain')) || below.some((row) => hasPlace(row, roles)))
      return { first: index + 1, headers, roles, declared: true };
  }

  const columns = padded().map((_, at) => sample.map(({ cells }) => cells[at] ?? ''));
  const scores = columns.map((column) => share(column, (cell) => isFullLabel(cell) || (insist && labelIn(cell))));
  const at = scores.indexOf(Math.max(...scores));
  const labels = columns[at] ?? [];
  const first = labels.findIndex(labelIn);
  if (first < 0) return undefined;
  const above = sample[first - 1]?.cells ?? [];
  const headers = padded(above.filter(Boolean).length > 1 && above[at] ? above : []);
  const body = columns.map((column) => column.slice(first).filter(Boolean));
  const roles = rolesByHeader(headers).map((role): Role => (role === 'hex' ? 'notes' : role));
  roles[at] = 'hex';
  const named = roles.some((role) => role !== 'hex' && role !== 'notes');
  if (!insist && !looksLikeKey(body, at, roles.includes('terrain'), headers.some(Boolean))) return undefined;
  return { first, headers, roles: named ? roles : rolesByContent(body, at), declared: false };
}

function isFullLabel(cell: string): boolean {
  return cell.length > 2 && labelIn(cell) !== undefined && !/^\d\d[^\d.,]\d\d$/.test(cell);
}

/** Under a header of some other name, plain numbers are more likely years or prices. */
function looksLikeKey(body: string[][], at: number, hasTerrain: boolean, headed: boolean): boolean {
  const labels = body[at] ?? [];
  const d666 = labels[0] === '111' && labels.every((cell) => /^[1-6]{3}$/.test(cell));
  const counted = share(labels, (cell, index) => Number(cell) === index + 1) > 0.9 && labels[0] !== '0001';
  const padded = labels.some((cell) => /^0\d/.test(cell));
  const lands = hasTerrain || body.some((column) => share(column, nearestLand) >= 0.5);
  return (
    share(labels, isFullLabel) >= (lands ? 0.3 : 0.6) &&
    !counted &&
    (lands || (!d666 && (padded || (at === 0 && !headed))))
  );
}

function hasPlace({ cells }: Row, roles: Role[]): boolean {
  const cell = (role: Role): string => cells[roles.indexOf(role)] ?? '';
  return Boolean(labelIn(cell('hex')) ?? labelAt(cell('x'), cell('y')));
}

function rolesByHeader(headers: string[]): Role[] {
  const words = headers.map((header) => (header.length > 40 ? '' : folded(header.replace(/\([^()]*\)$/, ''))));
  const roles = headers.map((): Role => 'notes');
  for (const role of ROLES) {
    const at = HEADERS[role].map((word) => words.indexOf(word)).find((index) => index >= 0);
    if (at !== undefined) roles[at] = role;
  }
  // Without a CS beside them these are someone else's columns, and may hold secrets.
  return roles.includes('featureCs') ? roles : roles.map((role) => (role.startsWith('feature') ? 'notes' : role));
}

/** With no header to go by: terrain where the words say so, then the short column is the name. */
function rolesByContent(body: string[][], hex: number): Role[] {
  const roles = body.map((_, at): Role => (at === hex ? 'hex' : 'notes'));
  const length = (at: number): number => (body[at] ?? []).join('').length / (body[at]?.length || 1);
  const free = (): number[] =>
    body.flatMap((column, at) =>
      roles[at] === 'notes' && share(column, (cell) => !/^[\d\s.,-]+$/.test(cell)) > 0.5 ? at : [],
    );
  const isTerrain = (at: number): boolean => length(at) <= 25 && share(body[at] ?? [], nearestLand) >= 0.5;
  const isProse = (at: number): boolean =>
    length(at) > 30 || share(body[at] ?? [], (cell) => cell.endsWith('.')) >= 0.5;

  const terrain =
    free().find((at) => isTerrain(at) && !isProse(at)) ??
    (free().length > 2 ? free().find((at) => !isProse(at)) : undefined);
  if (terrain !== undefined) roles[terrain] = 'terrain';
  const name = free().find((at) => !isProse(at));
  if (name !== undefined) roles[name] = 'name';
  const [description] = free();
  if (description !== undefined) roles[description] = 'description';
  return roles;
}
