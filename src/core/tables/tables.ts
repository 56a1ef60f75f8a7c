import { refuse } from '../common/refusal';
import type { Reader } from '../engine/world';
import { groundOf } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import type { Table } from '../records/table';

/** `{Name}` rolls on the table of that name. */
export const TABLE_CALL = /\{([^{}]+)\}/g;

/** Two names that differ only in case or spacing are the same table. */
export function tableId(name: string): string {
  return name
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .toLowerCase();
}

/** Whether the name is a call that goes by the hex. A table of that name would take the call over in every hex. */
export function isKeyword(name: string): boolean {
  return /^(?:faction|special|local (?:encounters|creatures|factions))$/.test(tableId(name));
}

export function findTable(world: Reader, name: string): Table | undefined {
  const id = tableId(name);
  return world.get('table', id) ?? world.builtInTables.get(id);
}

export function tableNamed(world: Reader, name: string): Table {
  return findTable(world, name) ?? noTable(name);
}

export function noTable(name: string): never {
  return refuse(`There is no table named “${name}”.`);
}

/** What is shown in place of a call that finds no table. */
export function sayMissing(call: string): string {
  return `${call.trim()} (no such table)`;
}

export function allTables(world: Reader): Table[] {
  const builtIn = [...world.builtInTables].filter(([id]) => !world.get('table', id));
  return [...world.all('table'), ...builtIn.map(([, table]) => table)];
}

/** The table of this name, or else the one that had the name before it was renamed. */
function findByAlias(world: Reader, name: string): Table | undefined {
  const table = findTable(world, name);
  if (table) return table;
  const renamed = world.campaign.tableAliases?.find(({ alias }) => tableId(alias) === tableId(name));
  return renamed && findTable(world, renamed.table);
}

/** What follows "local" in a call such as `{local creatures}`. */
export function localSubject(call: string): string | undefined {
  return /^local (.+)/.exec(tableId(call))?.[1];
}

/**
 * The table that a call means in this hex. `{Special}` goes by its wildness, and `{local creatures}` is
 * "Woods creatures" in Woods and in any terrain like them.
 */
export function tableCalled(world: Reader, call: string, hex: Hex): Table | undefined {
  const named = findTable(world, call);
  if (named) return named;
  const { terrain, wildness } = groundOf(hex, world);
  if (tableId(call) === 'special') return findTable(world, `${wildness} Specials`);
  const subject = localSubject(call);
  if (!subject) return undefined;
  return (
    findByAlias(world, `${terrain.name} ${subject}`) ??
    findByAlias(world, `${terrain.like} ${subject}`) ??
    findByAlias(world, subject)
  );
}

/** The hex's own choice, or else its region's, or else its terrain's. */
export function localChoice(world: Reader, hex: Hex, choice: 'table' | 'faction'): string | undefined {
  const region = hex.region === undefined ? undefined : world.get('region', hex.region);
  return hex[choice] || region?.[choice] || groundOf(hex, world).terrain[choice] || undefined;
}

/** A terrain that borrows another's wandering table still meets its own creatures, if it has a table of them. */
export function wanderingTable(world: Reader, hex: Hex): Table | undefined {
  const chosen = localChoice(world, hex, 'table');
  const table = chosen === undefined ? undefined : findTable(world, chosen);
  if (table) return table;
  const standard = tableCalled(world, 'local encounters', hex);
  const { name, like } = groundOf(hex, world).terrain;
  const creatures = name === like ? undefined : findByAlias(world, `${name} creatures`);
  if (!standard || !creatures || tableId(standard.name) !== tableId(`${like} encounters`)) return standard;
  const rows = standard.rows.map((row) => ({ ...row, text: redirect(row.text, `${like} creatures`, creatures.name) }));
  return { ...standard, rows };
}

/** The text, with its calls to one table made to another. */
export function redirect(text: string, from: string, to: string): string {
  return text.replace(TABLE_CALL, (all, call: string) => (tableId(call) === tableId(from) ? `{${to}}` : all));
}
