import { isRollHeader } from '../tables/columns';
import { dieIn } from '../tables/rolls';
import { isWeightHeader } from '../tables/weights';
import { MOST_COLUMNS, type Row, widthOf } from '../text/sheet';
import { isOnlyTerrain, nearestLand } from '../text/terrain-words';
import { folded, isSecretHeader, share } from '../text/words';
import { areDashedLabels, couldBeLabel, labelAt } from './key-labels';

/** What a column of a hex key is read as. `notes` keeps its header in front of each cell. */
export type Role = keyof typeof HEADERS | 'notes' | 'secret' | 'nothing';

export interface KeyColumns {
  /** The index of the first row after the header. */
  first: number;
  headers: string[];
  roles: Role[];
  /** How surely the rows are a key, from 0 to 1. */
  fit: number;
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
  x: ['x', 'col', 'column', 'hex x', 'hex q'],
  y: ['y', 'row', 'hex y', 'hex r'],
  terrain: ['terrain', 'terrain type', 'terraintype', 'biome', 'land'],
  terrainRules: ['terrain rules'],
  name: [
    'name',
    'hex name',
    'settlement',
    'feature',
    'title',
    'location',
    'place',
    'point of interest',
    'poi',
    'landmark',
    'site',
  ],
  description: ['description', 'desc', 'notes', 'note', 'details', 'contents', 'text'],
  featureName: ['feature name'],
  featureKind: ['feature kind'],
  featureCs: ['feature cs'],
  featureStatus: ['feature status'],
  featureDescription: ['feature description'],
  featureNotes: ['feature notes'],
};

const ROLES = Object.keys(HEADERS).filter((role): role is keyof typeof HEADERS => role in HEADERS);
const [UNLIKELY, POSSIBLE, LIKELY] = [0.05, 0.45, 0.8];
const BYLINE = /author|writer|credit|\bby\b/i;
const SAMPLE_ROWS = 200;

/** How these rows would read as a hex key, if any column could hold labels. */
export function guessColumns(rows: readonly Row[]): KeyColumns | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const length = Math.min(widthOf(rows), MOST_COLUMNS);
  const padded = (cells: string[] = []): string[] => Array.from({ length }, (_, at) => cells[at] ?? '');
  const columnsFrom = (first: number): string[][] =>
    padded().map((_, at) => sample.slice(first).map(({ cells }) => cells[at] ?? ''));

  // Under a die, "Hex" heads a table of curses.
  const table = sample.findIndex((_, index) => startsTable(sample, index));
  for (const [index, { cells }] of sample.slice(0, table < 0 ? undefined : table).entries()) {
    const headers = padded(cells);
    const roles = rolesByHeader(headers);
    const below = roles.includes('hex') || roles.includes('x') ? sample.slice(index + 1) : [];
    // A line that says only "Hexes" is a header if most of the lines below it are labels, and otherwise a title.
    const isTitle =
      cells.filter(Boolean).length === 1 &&
      (/^#|\*/.test(cells.join('')) || share(below, (row) => hasPlace(row, roles)) <= 0.5);
    if (isTitle) continue;
    // A key with a header but no good label is still a key, and is told so.
    if ((roles.includes('hex') && roles.includes('terrain')) || below.some((row) => hasPlace(row, roles))) {
      return { first: index + 1, headers, roles: withTerrain(roles, columnsFrom(index + 1)), fit: 1 };
    }
  }

  const scores = columnsFrom(0).map((column) => share(column, isFullLabel) + share(column, couldBeLabel) / 10);
  const at = scores.indexOf(Math.max(...scores));
  const first = sample.findIndex(({ cells }) => couldBeLabel(cells[at] ?? ''));
  if (first < 0) return undefined;
  const above = sample[first - 1]?.cells ?? [];
  const headers = padded(above.filter(Boolean).length > 1 && above[at] ? above : []);
  const body = columnsFrom(first);
  const named = rolesByHeader(headers).map(
    (role, index): Role => (index === at ? 'hex' : role === 'hex' ? 'notes' : role),
  );
  const roles = withText(withTerrain(named, body), body, headers);
  const fit =
    table < 0 && !isRollHeader(headers[at] ?? '') && !isWeightHeader(headers[at] ?? '')
      ? fitOfLabels(body[at]?.filter(Boolean) ?? [], roles, headers.some(Boolean))
      : UNLIKELY;
  return { first, headers, roles, fit };
}

/** A die heads a table. In a lettered key, D6 is a hex like the one before or after it. */
function startsTable(rows: readonly Row[], index: number): boolean {
  const [first = '', ...around] = [0, 1, -1].map((step) => rows[index + step]?.cells[0] ?? '');
  return dieIn(first) !== undefined && !around.some((cell) => /^[a-z]{1,2}\d+$/i.test(cell) && !dieIn(cell));
}

/** It could not be a roll or a small count. */
function isFullLabel(cell: string): boolean {
  return /^\d{3}|\d[.,](?!0$)\d|\p{L}|^-/u.test(cell) && couldBeLabel(cell);
}

/** With no header to say so, numbers may be years, prices or rolls. */
function fitOfLabels(labels: string[], roles: Role[], headed: boolean): number {
  const hasTerrain = roles.includes('terrain');
  if (areDashedLabels(labels)) return hasTerrain || !headed ? LIKELY : POSSIBLE;
  const counted = share(labels, (cell, index) => Number(cell) === index + 1) > 0.9 && labels[0] !== '0001';
  if (counted || share(labels, isFullLabel) < (hasTerrain ? 0.3 : 0.6)) return UNLIKELY;
  if (hasTerrain) return LIKELY;
  if (labels[0] === '111' && labels.every((cell) => /^[1-6]{3}$/.test(cell))) return POSSIBLE;
  return labels.some((cell) => /^0\d/.test(cell)) || (roles[0] === 'hex' && !headed) ? LIKELY : UNLIKELY;
}

function hasPlace({ cells }: Row, roles: Role[]): boolean {
  const cell = (role: Role): string => cells[roles.indexOf(role)] ?? '';
  return couldBeLabel(cell('hex')) || labelAt(cell('x'), cell('y')) !== undefined;
}

function rolesByHeader(headers: string[]): Role[] {
  const words = headers.map((header) =>
    header.length > 40 || isSecretHeader(header) ? '' : folded(header.replace(/\([^()]*\)$/, '')),
  );
  const roles = headers.map((header): Role => (isSecretHeader(header) ? 'secret' : 'notes'));
  for (const role of ROLES) {
    const at = HEADERS[role].map((word) => words.indexOf(word)).find((index) => index >= 0);
    if (at !== undefined) roles[at] = role;
  }
  // Without a CS beside them these are someone else's columns, and may hold secrets.
  return roles.includes('featureCs') ? roles : roles.map((role) => (role.startsWith('feature') ? 'notes' : role));
}

/** A terrain word that comes again and again is surer than one in a name, such as "Mount Grey". */
function fitOfTerrain(column: readonly string[]): number {
  const cells = column.filter(Boolean);
  const repeats = (cell: string): boolean => cells.indexOf(cell) !== cells.lastIndexOf(cell);
  const scores = cells.map((cell): number => {
    if (cell.length > 30 || cell.endsWith('.') || !nearestLand(cell)) return 0;
    return isOnlyTerrain(cell) || repeats(cell) ? 1 : /^\p{Ll}/u.test(cell) ? 0.8 : 0.4;
  });
  return scores.reduce((sum, score) => sum + score, 0) / (cells.length || 1);
}

/** A column of terrains is known by its cells, whatever its header. */
function withTerrain(roles: Role[], body: string[][]): Role[] {
  if (roles.includes('terrain')) return roles;
  const fits = body.map((column, at) => {
    if (roles[at] === 'notes') return fitOfTerrain(column);
    // Under "Feature", a few villages and lakes are still names.
    const full = roles[at] === 'name' && column.length > 2 && column.every(isOnlyTerrain);
    return full && share(column, (cell) => nearestLand(cell) === 'Settled') < 0.5 ? 0.5 : 0;
  });
  const best = Math.max(...fits);
  return best >= 0.5 ? roles.with(fits.indexOf(best), 'terrain') : roles;
}

/** Where no header names them, the first short column of different words is the name, and prose is the description. */
function withText(roles: Role[], body: string[][], headers: string[]): Role[] {
  if (roles.includes('name') || roles.includes('description')) return roles;
  const columns = body
    .map((column, at) => ({ at, cells: column.filter(Boolean) }))
    .filter(({ at, cells }) => roles[at] === 'notes' && share(cells, (cell) => /\p{L}/u.test(cell)) > 0.5);
  const isProse = (cells: string[]): boolean => share(cells, (cell) => cell.length > 30 || cell.endsWith('.')) >= 0.5;
  const name = columns.find(
    ({ at, cells }) => !isProse(cells) && new Set(cells).size > cells.length * 0.6 && !BYLINE.test(headers[at] ?? ''),
  );
  const description = columns.find(({ cells }) => isProse(cells));
  return roles.map((role, at) => (at === name?.at ? 'name' : at === description?.at ? 'description' : role));
}
