import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { groundOf } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import { localChoice, rollCalled, tableCalled } from '../tables/tables';
import { addFeature, addPlaced, anyConcealment, anyPoint, editHex, generate, generateAny, wonderOf } from './features';

export type StockingStyle = 'sparse' | 'westmarch';

/** Adds to each hex, replacing nothing, and leaves it prepared. Returns how many features were added. */
export function stock(game: Game, labels: readonly HexLabel[], style: StockingStyle): number {
  const hexes = [...new Set(labels)].map((label) => editHex(game, label));
  const features = (): number => hexes.reduce((sum, hex) => sum + hex.features.length, 0);
  const before = features();
  // Nobody wants to throw a whole region's table dice, whatever the setting.
  const roller = hexes.length > 1 ? withAppDice(game) : game;
  if (style === 'sparse') stockSparse(roller, hexes);
  else for (const hex of hexes) stockWestmarch(roller, hex);
  for (const hex of hexes) hex.prepared = true;
  return features() - before;
}

function withAppDice(game: Game): Game {
  return { ...game, rollForTable: (purpose, sides) => ({ purpose, sides, face: game.pick(sides) }) };
}

/** The cap counts what a hex holds already. */
function stockSparse(game: Game, hexes: Hex[]): void {
  const hasRoom = (hex: Hex): boolean => hex.features.length < game.rules.sparseCap;
  const open = hexes.filter(hasRoom);
  for (const hex of chosenAtRandom(game, open, obviousCount(game, hexes.length))) addAny(game, hex, 'Obvious feature');
  for (const hex of open) {
    for (let left = hiddenCount(game); left > 0 && hasRoom(hex); left--) {
      addAny(game, hex, 'Hidden feature');
    }
  }
}

function hiddenCount(game: Game): number {
  const face = game.pick(6);
  return face >= game.rules.twoHiddenFrom ? 2 : face >= game.rules.oneHiddenFrom ? 1 : 0;
}

/** A region gets its share, rounded up. A lone hex gets one with that chance. */
function obviousCount(game: Game, hexes: number): number {
  const { obviousTwelfths } = game.rules;
  if (hexes === 1) return game.pick(12) <= obviousTwelfths ? 1 : 0;
  return Math.ceil((obviousTwelfths * hexes) / 12);
}

function chosenAtRandom(game: Game, hexes: Hex[], count: number): Hex[] {
  const left = [...hexes];
  return hexes.slice(0, count).flatMap(() => left.splice(game.pick(left.length) - 1, 1));
}

function addAny(game: Game, hex: Hex, table: 'Obvious feature' | 'Hidden feature'): void {
  const content = generateAny(game, hex, table);
  const concealment = table === 'Hidden feature' ? anyConcealment(game) : 0;
  addFeature(game, hex, content, anyPoint(game, game.rules.grid), concealment);
}

function stockWestmarch(game: Game, hex: Hex): void {
  // The wandering table stays its region's or its terrain's, so that it follows them. All it lacks is a faction.
  if (hex.terrain && !localChoice(game, hex, 'faction') && tableCalled(game, 'local factions', hex)) {
    hex.faction = rollCalled(game, 'local factions', hex).textDice;
  }
  const needsAdventure = !groundOf(hex, game).safe && !hex.features.some(({ kind }) => kind === 'adventure');
  if (needsAdventure) addPlaced(game, hex, generate(game, hex, 'adventure'));
  if (!wonderOf(hex)) addPlaced(game, hex, generate(game, hex, 'wonder'));
}
