import { cached } from '../common/cached';
import { oneOf } from '../dice/dice';
import { rollNotation } from '../dice/roll';
import type { Game } from '../engine/game';
import type { Hex } from '../records/hex';
import type { Table, TableRow } from '../records/table';
import { callsIn, hasWords } from './calls';
import { dieOf, type RolledRow, rollRow, rowFor } from './roll-row';
import { tableCalled, tableId } from './tables';

/** One way that a list's die can fall, with the row that it gives. */
interface Entry extends RolledRow {
  /** What the campaign remembers the row by. A row that only calls another table has none, and is never used up. */
  key: string | undefined;
  calls: string[];
}

/** The same game, with the app throwing every table's dice whatever the referee's setting. */
export function withAppDice(game: Game): Game {
  return {
    ...game,
    campaign: { ...game.campaign, ownTableDice: false },
    rollForTable: (purpose, sides) => ({ purpose, sides, face: game.pick(sides) }),
  };
}

/**
 * [H] Rolls a row. When the app throws the die for one of its own lists and the row has come up already, the die is
 * thrown again among the rows that have not. Any other table, and any real die, gives the row that was rolled.
 */
export function drawRow(game: Game, table: Table, hex: Hex): RolledRow {
  const rolled = rollRow(game, table);
  const landed = table.draw && entriesOf(table).find(({ row }) => row === rolled.row);
  if (!landed) return rolled;
  const entry = usesRealDice(game) ? landed : freshEntry(game, table, hex, landed);
  if (entry.key !== undefined) remember(game, table, entry.key);
  return entry === landed ? rolled : entry;
}

function remember(game: Game, table: Table, key: string): void {
  const drawn = drawnFrom(game, table);
  // A row that comes up again shows that the list has run out, unless a real die chose it.
  const earlier = drawn.includes(key) ? drawn.filter((other) => usesRealDice(game) && other !== key) : drawn;
  game.put('drawn', tableId(table.name), { rows: [...earlier, key] });
  if (table.draw === 'unique') placesOnMap(game).add(key);
}

/** The entry that the die landed on if it may come up, or else one that may. */
function freshEntry(game: Game, table: Table, hex: Hex, landed: Entry): Entry {
  if (table.draw === 'list' && (landed.key === undefined || !drawnFrom(game, table).includes(landed.key)))
    return landed;
  const allowed = allowedEntries(game, table, hex);
  if (allowed.includes(landed)) return landed;
  // A row with words is replaced by another with words, so that a row that only calls a table keeps its odds.
  const worded = landed.key === undefined ? [] : allowed.filter(({ key }) => key !== undefined);
  return oneOf(game, worded.length > 0 ? worded : allowed);
}

function usesRealDice({ campaign }: Game): boolean {
  return campaign.ownDice && campaign.ownTableDice;
}

/** [H] The call to roll in this table's place, if it has a spare and all its own places are on the map. */
export function spareFor(game: Game, table: Table, hex: Hex): string | undefined {
  if (!table.spare || usesRealDice(game)) return undefined;
  return unplacedEntries(game, table, hex).length === 0 ? table.spare : undefined;
}

/** Whether a place whose name is made of rolled parts may keep it. If so, the name is taken from then on. */
export function takeName(game: Game, text: string): boolean {
  const [places, key] = [placesOnMap(game), hashOf(nameIn(text))];
  if (places.has(key) && !usesRealDice(game)) return false;
  places.add(key);
  return true;
}

/** A place is written as "Name: what is seen". */
export function nameIn(text: string): string {
  return text.split(':', 1)[0] ?? text;
}

function drawnFrom(game: Game, table: Table): string[] {
  return game.get('drawn', tableId(table.name))?.rows ?? [];
}

/** The entries that may come up next. There is always at least one. */
function allowedEntries(game: Game, table: Table, hex: Hex): Entry[] {
  if (table.draw !== 'unique') return notYetDrawn(game, table, entriesOf(table));
  const placed = placesOnMap(game);
  const unplaced = unplacedEntries(game, table, hex);
  // [H] With every place on the map and no spare table, they come round again like any other list.
  if (unplaced.length === 0) return notYetDrawn(game, table, entriesOf(table));
  const unseen = placesLeft(game, table, hex, (from, key) => !placed.has(key) && !drawnFrom(game, from).includes(key));
  return unseen.length > 0 ? unseen : notYetDrawn(game, table, unplaced);
}

function notYetDrawn(game: Game, table: Table, entries: Entry[]): Entry[] {
  const drawn = drawnFrom(game, table);
  const used = new Set<string | undefined>(drawn);
  const fresh = entries.filter(({ key }) => !used.has(key));
  if (fresh.some(({ key }) => key !== undefined)) return fresh;
  // The list has run out, and starts again with any row but the last one drawn.
  const others = entries.filter(({ key }) => key === undefined || key !== drawn.at(-1));
  return others.length > 0 ? others : entries;
}

function unplacedEntries(game: Game, table: Table, hex: Hex): Entry[] {
  const placed = placesOnMap(game);
  return placesLeft(game, table, hex, (_, key) => !placed.has(key));
}

/** The places that are free, and the rows that call a table which has a free one. */
function placesLeft(game: Game, table: Table, hex: Hex, isFree: (from: Table, key: string) => boolean): Entry[] {
  const leadsToFree = (call: string): boolean => {
    const called = tableCalled(game, call, hex);
    return called?.draw !== 'unique' || entriesOf(called).some(({ key }) => key === undefined || isFree(called, key));
  };
  return entriesOf(table).filter(({ key, calls }) =>
    key === undefined ? calls.some(leadsToFree) : isFree(table, key),
  );
}

/** The map is read once in a command, however many hexes it stocks. Each place that it draws is added to the set. */
const placesOnMap = cached(
  (game: Game) => new Set(game.all('hex').flatMap(({ features }) => features.map(({ name }) => hashOf(name)))),
);

/** Every way that a built-in table's die can fall. Those dice are small, so there are few. */
const entriesOf = cached((table: Table) => {
  const terms = dieOf(table);
  const entries: Entry[] = [];
  for (let way = 0; ; way++) {
    // The digits of `way`, in the base of each die in turn, are the faces. Anything left over means that all are listed.
    let rest = way;
    const { total, dice } = rollNotation(terms, (sides) => {
      const face = (rest % sides) + 1;
      rest = Math.floor(rest / sides);
      return { purpose: table.name, sides, face };
    });
    if (rest > 0) break;
    const row = rowFor(table, total);
    if (row) entries.push({ row, total, dice, key: keyOf(table, row), calls: callsIn([row.text]) });
  }
  return entries;
});

/** A row is known by its words, or a place by its name, so that a new release may add, remove or reorder rows. */
function keyOf({ draw }: Table, { text }: TableRow): string | undefined {
  return hasWords(text) ? hashOf(draw === 'unique' ? nameIn(text) : text) : undefined;
}

function hashOf(text: string): string {
  let hash = 0;
  for (const character of text.trim().toLowerCase()) hash = (hash * 31 + character.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}
