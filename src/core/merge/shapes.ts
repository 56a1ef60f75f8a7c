import { blankHex } from '../hexes/terrain';
import type { Kind } from '../records/kinds';
import type { Table } from '../records/table';

// A merge takes each record apart, down to single fields, and treats every kind alike but for the exceptions here.

export type Fields = Record<string, unknown>;

/**
 * What happens to a field that both devices have changed.
 * - `ask`: the referee chooses. Any field that is not listed below, and is no text, is of this sort.
 * - `text`: both versions are kept.
 * - `either`: one is taken with no question, and it is the same one on both devices.
 * - `highest`: the greater number, or the later of `STAGES`.
 * - `union`: a list gets the items of both.
 * - `tally`: each device's additions count.
 * - `cleared`: it is left empty.
 * - `local`: it belongs to the device, and is never merged.
 */
export type Rule = 'ask' | 'text' | 'either' | 'highest' | 'union' | 'tally' | 'cleared' | 'local';

/** A feature that one device has hidden again may hold a new secret, and so stays hidden. */
export const STAGES = ['found', 'cleared', 'hidden'];

const TEXTS = ['text', 'notes', 'description'];

/** By kind and field, with `*` for any item of a list. A value that has a rule here is not taken further apart. */
const RULES: Record<string, Rule> = {
  'campaign.party': 'local',
  'campaign.ownDice': 'local',
  'campaign.ownTableDice': 'local',
  'campaign.nextId': 'highest',
  'campaign.endedEvening': 'cleared',
  'campaign.layout': 'ask',
  'rules.checks.*.when': 'ask',
  'rules.activities.*.does': 'ask',
  'party.play': 'ask',
  'party.supplies.*.elapsed': 'highest',
  'card.whole': 'either',
  'tray.whole': 'either',
  'picture.whole': 'ask',
  'weather.words': 'either',
  'weather.loggedFor': 'union',
  'drawn.rows': 'union',
  'import.hashes.*': 'union',
  'page.formerTitles': 'union',
  'hex.looked': 'highest',
  'hex.minutesExplored': 'tally',
  'hex.minutesSearched': 'tally',
  'hex.searches.*': 'tally',
  'hex.splits.*': 'tally',
  'hex.features.*.status': 'highest',
  'hex.features.*.point': 'ask',
};

/** Objects whose keys are data, and so stand as `*` in `RULES`. */
const MAPS = ['import.hashes', 'hex.searches', 'hex.splits'];

/** Fields that make sense only together, and so are merged as one, under the group's name. */
const GROUPS: { [K in Kind]?: { name: string; apart: string[] } } = {
  party: { name: 'play', apart: ['id', 'name', 'pcs', 'names', 'hirelings', 'pace', 'supplies', 'timers'] },
  card: { name: 'whole', apart: [] },
  tray: { name: 'whole', apart: [] },
  picture: { name: 'whole', apart: ['opacity'] },
  weather: { name: 'words', apart: ['loggedFor'] },
};

/** The lists of a hex in which like things are counted in `times`. */
const TALLIES = ['searches', 'splits'];

type ItemKey = (item: unknown, index: number) => unknown;

const fieldOf =
  (name: string): ItemKey =>
  (item) =>
    isFields(item) ? item[name] : undefined;

/** What tells a list's items apart, where it is not an `id`. Any other list is one value. */
const ITEM_KEYS: Record<string, ItemKey> = {
  'campaign.favourites': (item) => hashOf(item),
  'campaign.tableAliases': fieldOf('alias'),
  'rules.terrains': fieldOf('name'),
  'rules.checks': fieldOf('name'),
  'rules.activities': fieldOf('name'),
  'rules.paces': fieldOf('name'),
  'calendar.months': fieldOf('name'),
  'party.names': (_, index) => index,
  'table.rows': fieldOf('low'),
  'drawing.strokes': (item) => hashOf(item),
};

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON in which the order of fields makes no difference. */
export function canonical(value: unknown): string {
  const sorted = (_: string, part: unknown): unknown =>
    isFields(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  return JSON.stringify(value, sorted) ?? '';
}

export function isSame(a: unknown, b: unknown): boolean {
  return (
    a === b || (typeof a === 'object' && (JSON.stringify(a) === JSON.stringify(b) || canonical(a) === canonical(b)))
  );
}

/** FNV-1a. */
function hashOf(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const letter of canonical(value)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** Where a value is. `shape` is its entry in the tables here, and `path` is its own place within its record. */
export interface Position {
  shape: string;
  path: string;
}

export function inside({ shape, path }: Position, key: string, isItem: boolean): Position {
  return {
    shape: `${shape}.${isItem || MAPS.includes(shape) ? '*' : key}`,
    path: `${path}/${key.replace(/[%/]/g, encodeURIComponent)}`,
  };
}

export function ruleAt({ shape }: Position): Rule {
  return RULES[shape] ?? (TEXTS.includes(shape.slice(shape.lastIndexOf('.') + 1)) ? 'text' : 'ask');
}

/** An object's fields or a list's items, by key. */
export interface Parts {
  isList: boolean;
  parts: Map<string, unknown>;
}

/** Gives nothing for a value that is merged whole. */
export function partsOf(value: unknown, { shape }: Position): Parts | undefined {
  if (RULES[shape]) return undefined;
  if (isFields(value)) return { isList: false, parts: new Map(Object.entries(value)) };
  if (!Array.isArray(value)) return undefined;
  const parts = new Map<string, unknown>();
  for (const [index, item] of value.entries()) {
    const named = (ITEM_KEYS[shape] ?? fieldOf('id'))(item, index);
    if (named === undefined) return undefined;
    let key = String(named);
    for (let twin = 2; parts.has(key); twin++) key = `${named} (${twin})`;
    parts.set(key, item);
  }
  return { isList: true, parts };
}

/** The parts of two versions of one value, if both come apart alike. A missing version has no parts. */
export function partsOfBoth(a: unknown, b: unknown, at: Position): [Parts, Parts] | undefined {
  const [first, second] = [partsOf(a, at), partsOf(b, at)];
  const none = ({ isList }: Parts): Parts => ({ isList, parts: new Map() });
  if (first && second) return first.isList === second.isList ? [first, second] : undefined;
  if (first && b === undefined) return [first, none(first)];
  return second && a === undefined ? [none(second), second] : undefined;
}

/** A record as it is merged: with its group of fields as one, and with each tally as a number under what it counts. */
export function opened(kind: Kind, record: unknown): Fields | undefined {
  if (!isFields(record)) return undefined;
  const fields = { ...record };
  for (const name of kind === 'hex' ? TALLIES : []) {
    const list = fields[name];
    if (!Array.isArray(list)) continue;
    fields[name] = Object.fromEntries(list.filter(isFields).map(({ times, ...what }) => [canonical(what), times]));
  }
  const group = GROUPS[kind];
  if (!group) return fields;
  const those = (apart: boolean): Fields =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => group.apart.includes(name) === apart));
  return { ...those(true), [group.name]: those(false) };
}

/** The reverse of `opened`. */
export function closed(kind: Kind, fields: Fields): Fields {
  const { [GROUPS[kind]?.name ?? '']: group, ...record } = fields;
  for (const name of kind === 'hex' ? TALLIES : []) {
    const tally = record[name];
    if (isFields(tally)) record[name] = Object.entries(tally).map(([what, times]) => ({ ...JSON.parse(what), times }));
  }
  return isFields(group) ? { ...record, ...group } : record;
}

/** What a record is before anyone has changed it, for the kinds that two devices can each begin from the same start. */
export function originalOf(kind: Kind, id: string, builtInTables: ReadonlyMap<string, Table>): unknown {
  return kind === 'hex' ? blankHex(id) : kind === 'table' ? builtInTables.get(id) : undefined;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === '' || (Array.isArray(value) && value.length === 0);
}
