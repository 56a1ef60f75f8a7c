import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { groundOf } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import type { Die } from '../records/log';
import { withAppDice } from '../tables/draw';
import { rollCalled } from '../tables/roll';
import { localChoice, tableCalled } from '../tables/tables';
import {
  addFeature,
  addPlaced,
  anyConcealment,
  anyPoint,
  appRoll,
  editHex,
  generate,
  generateAny,
  hexAt,
  wonderOf,
} from './features';

export type StockingStyle = 'sparse' | 'westmarch';

/**
 * [H] Stocks the hexes of a map or a region that are not yet prepared, so that a second run changes nothing. Returns
 * how many hexes it stocked, and how many features it added.
 */
export function stockArea(
  game: Game,
  labels: readonly HexLabel[],
  style: StockingStyle,
): { hexes: number; features: number } {
  const hexes = labels.filter((label) => !hexAt(game, label).prepared).map((label) => editHex(game, label));
  // The app throws the table dice for a whole area, even for a referee who throws their own.
  return { hexes: hexes.length, features: stock(withAppDice(game), hexes, style, []) };
}

/** [H] A hex that the referee singles out is stocked even if it is prepared. Returns how many features were added. */
export function stockHex(game: Game, label: HexLabel, style: StockingStyle, dice: Die[]): number {
  return stock(game, [editHex(game, label)], style, dice);
}

/** [H] Stocking replaces nothing, and leaves each hex prepared. The dice thrown are added to `dice`, for the log. */
function stock(game: Game, hexes: Hex[], style: StockingStyle, dice: Die[]): number {
  const countFeatures = (): number => hexes.reduce((sum, hex) => sum + hex.features.length, 0);
  const before = countFeatures();
  if (style === 'sparse') stockSparse(game, hexes, dice);
  else for (const hex of hexes) stockWestmarch(game, hex, dice);
  for (const hex of hexes) hex.prepared = true;
  return countFeatures() - before;
}

/** [R] A few obvious features and some hidden ones. [H] The cap on features counts those that a hex holds already. */
function stockSparse(game: Game, hexes: Hex[], dice: Die[]): void {
  const hasRoom = (hex: Hex): boolean => hex.features.length < game.rules.sparseCap;
  const open = hexes.filter(hasRoom);
  for (const hex of chosenAtRandom(game, open, obviousCount(game, hexes.length, dice))) {
    addAny(game, hex, 'Obvious feature', dice);
  }
  for (const hex of open) {
    for (let left = hiddenCount(game, dice); left > 0 && hasRoom(hex); left--) {
      addAny(game, hex, 'Hidden feature', dice);
    }
  }
}

/** [H] By default a d6 gives no hidden feature on 1–2, one on 3–5 and two on 6. */
function hiddenCount(game: Game, dice: Die[]): number {
  const face = appRoll(game, 'Hidden features', 6, dice);
  return face >= game.rules.twoHiddenFrom ? 2 : face >= game.rules.oneHiddenFrom ? 1 : 0;
}

/** [R] A third of the hexes, by default. [H] The share is rounded up, and a lone hex has that chance of one. */
function obviousCount(game: Game, hexes: number, dice: Die[]): number {
  const { obviousTwelfths } = game.rules;
  if (hexes === 1) return appRoll(game, 'Obvious feature', 12, dice) <= obviousTwelfths ? 1 : 0;
  return Math.ceil((obviousTwelfths * hexes) / 12);
}

function chosenAtRandom(game: Game, hexes: Hex[], count: number): Hex[] {
  const left = [...hexes];
  return hexes.slice(0, count).flatMap(() => left.splice(game.pick(left.length) - 1, 1));
}

function addAny(game: Game, hex: Hex, table: 'Obvious feature' | 'Hidden feature', dice: Die[]): void {
  const content = generateAny(game, hex, table, dice);
  const concealment = table === 'Hidden feature' ? anyConcealment(game, dice) : 0;
  addFeature(game, hex, content, anyPoint(game, game.rules.grid, dice), concealment);
}

/** [W] A wandering table, an adventure and a wonder. [H] Only what the hex lacks is added, and no adventure if it is safe. */
function stockWestmarch(game: Game, hex: Hex, dice: Die[]): void {
  // [H] The hex goes on using its region's or its terrain's wandering table, so only a faction is rolled.
  if (hex.terrain && !localChoice(game, hex, 'faction') && tableCalled(game, 'local factions', hex)) {
    hex.faction = rollCalled(game, 'local factions', hex, dice).textDice;
  }
  const needsAdventure = !groundOf(hex, game).safe && !hex.features.some(({ kind }) => kind === 'adventure');
  if (needsAdventure) addPlaced(game, hex, generate(game, hex, 'adventure', dice), dice);
  if (!wonderOf(hex)) addPlaced(game, hex, generate(game, hex, 'wonder', dice), dice);
}
