import { cellOf, type HexLabel } from '../core/geometry/hex';
import type { Kind } from '../core/records/kinds';

/** Every key starts with its campaign's id. The device's own keys start with an empty one. */
export type Key = (string | number)[];

const BLOCK = 5;

/** Hexes are stored 25 to a block, which makes writing a whole map some twenty times quicker. */
export function blockOf(label: HexLabel): string {
  const { col, row } = cellOf(label);
  return `${Math.floor(col / BLOCK)},${Math.floor(row / BLOCK)}`;
}

export const keys = {
  lastOpened: (): Key => ['', 'opened'],
  listing: (...id: [] | [string]): Key => ['', 'campaign', ...id],
  exported: (id: string): Key => ['', 'exported', id],
  staging: (...id: [] | [string]): Key => ['', 'arriving', ...id],
  migrationBackup: (id: string, ...at: [] | [number]): Key => ['', 'before-update', id, ...at],
  allPoints: (): Key => ['', 'points'],
  points: (id: string): Key => ['', 'points', id],
  point: (id: string, ...at: [] | [number]): Key => ['', 'points', id, 'summary', ...at],
  formatOnePoints: (id: string): Key => ['', 'points', id, 'list'],
  pointSlice: (id: string, ...place: number[]): Key => ['', 'points', id, 'slices', ...place],
  campaign: (id: string): Key => [id],
  head: (id: string): Key => [id, 'head'],
  record: (id: string, kind: Kind, ...record: [] | [string]): Key => [id, 'record', kind, ...record],
  hexes: (id: string, ...block: [] | [string]): Key => [id, 'hexes', ...block],
  log: (id: string, ...entry: [] | [number]): Key => [id, 'log', ...entry],
  logPage: (id: string, ...page: [] | [number]): Key => [id, 'archive', ...page],
  logIndex: (id: string, ...page: [] | [number]): Key => [id, 'archive-index', ...page],
  amendment: (id: string, ...entry: [] | [number]): Key => [id, 'amendment', ...entry],
  undo: (id: string, step: number): Key => [id, 'undo', step],
  lineage: (id: string): Key => [id, 'lineage'],
  baseline: (id: string, ...entry: Key): Key => [id, 'baseline', ...entry],
  file: (id: string, ...file: [] | [string]): Key => [id, 'file', ...file],
  setAside: (id: string, revision: number, what: string): Key => [id, 'set-aside', revision, what],
};

export function startsWith(key: Key, prefix: Key): boolean {
  return prefix.every((part, at) => key[at] === part);
}

/** A key as text, for use in a Map. */
export function keyText(key: Key): string {
  return JSON.stringify(key);
}
