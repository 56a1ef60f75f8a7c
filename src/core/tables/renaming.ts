import { refuse } from '../common/refusal';
import { everyParty, type Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { Table } from '../records/table';
import { callsOf } from './calls';
import { allTables, findTable, localSubject, redirect, tableId } from './tables';
import { subjectsRolledByApp, type TableChoices } from './uses';

/** Every subject that the app or a row asks for with `{local …}`. */
function everySubject(world: Reader): string[] {
  const called = allTables(world).flatMap(callsOf);
  return [
    ...new Set([...subjectsRolledByApp(world).map(tableId), ...called.flatMap((call) => localSubject(call) ?? [])]),
  ];
}

/** Whether `{local …}` looks for a table of this name, in which case no reference to it can be rewritten. */
function isSoughtByName(world: Reader, name: string): boolean {
  const id = tableId(name);
  const prefixes = ['', ...world.rules.terrains.flatMap(({ name, like }) => [name, like])];
  return everySubject(world).some((subject) => prefixes.some((prefix) => tableId(`${prefix} ${subject}`) === id));
}

/** The old names that this table is still rolled under. */
export function aliasesOf(world: Reader, name: string): string[] {
  return (world.campaign.tableAliases ?? [])
    .filter(({ alias, table }) => tableId(table) === tableId(name) && !findTable(world, alias))
    .map(({ alias }) => alias);
}

export function removeAlias(game: Game, name: string): void {
  const aliases = game.campaign.tableAliases;
  if (aliases) game.edit('campaign').tableAliases = aliases.filter(({ alias }) => tableId(alias) !== tableId(name));
}

function move(game: Game, table: Table, name: string): void {
  game.remove('table', tableId(table.name));
  game.put('table', tableId(name), { ...table, name });
  replaceReferences(game, table.name, name);
  removeAlias(game, name);
}

/** A renamed table is rolled wherever it was before. */
export function renameTable(game: Game, table: Table, name: string): void {
  move(game, table, name);
  if (findTable(game, table.name) || !isSoughtByName(game, table.name)) return;
  removeAlias(game, table.name);
  const campaign = game.edit('campaign');
  campaign.tableAliases = [...(campaign.tableAliases ?? []), { alias: table.name, table: name }];
}

/** "Fen creatures" belongs to Fen by its name alone, so it has to be renamed along with the terrain. */
export function renameTerrainTables(game: Game, from: string, to: string): void {
  if (tableId(from) === tableId(to)) return;
  for (const subject of everySubject(game)) {
    const id = tableId(`${from} ${subject}`);
    const table = game.get('table', id);
    const renamed = game.campaign.tableAliases?.some(({ alias }) => tableId(alias) === id)
      ? game.edit('campaign').tableAliases?.find(({ alias }) => tableId(alias) === id)
      : undefined;
    const oldName = table?.name ?? renamed?.alias;
    if (oldName === undefined) continue;
    const name = `${to} ${oldName.slice(-subject.length)}`;
    const taken = findTable(game, name);
    if (taken)
      refuse(
        `The table “${taken.name}” would take the place of “${table?.name ?? renamed?.table}”. Choose another name.`,
      );
    if (table) move(game, table, name);
    else if (renamed) renamed.alias = name;
  }
}

/** Points everything that names one table at another. With no other, choices are cleared and calls stay as typed. */
export function replaceReferences(game: Game, from: string, to: string | undefined): void {
  const chosen = (name: string | undefined): string | undefined =>
    name !== undefined && tableId(name) === tableId(from) ? to : name;
  const rewritten = (text: string): string => (to === undefined ? text : redirect(text, from, to));
  function update(place: TableChoices, edit: () => TableChoices): void {
    const [table, faction] = [chosen(place.table), place.faction && rewritten(place.faction)];
    if (table !== place.table || faction !== place.faction) Object.assign(edit(), { table, faction });
  }

  for (const terrain of game.edit('rules').terrains) update(terrain, () => terrain);
  const { checks, activities } = game.edit('rules');
  for (const outcome of [...checks.flatMap(({ rows }) => rows), ...activities])
    outcome.text &&= rewritten(outcome.text);
  for (const { timers } of everyParty(game)) for (const timer of timers) timer.table = chosen(timer.table);
  for (const region of game.all('region')) update(region, () => game.edit('region', region.id));
  for (const hex of game.all('hex')) update(hex, () => game.edit('hex', hex.label));
  for (const table of game.all('table')) {
    const rows = table.rows.map((row) => ({ ...row, text: rewritten(row.text) }));
    game.put('table', tableId(table.name), { ...table, rows, night: chosen(table.night) });
  }
  const aliases = game.campaign.tableAliases?.flatMap(({ alias, table }) => {
    const target = chosen(table);
    return target === undefined ? [] : { alias, table: target };
  });
  if (aliases) game.edit('campaign').tableAliases = aliases;
}
