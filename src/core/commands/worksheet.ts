import { refuse } from '../common/refusal';
import { counted } from '../common/words';
import { editHex } from '../encounters/features';
import { type StockingStyle, stockArea, stockHex } from '../encounters/stocking';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { labelIn } from '../geometry/label-style';
import { checkedLabel } from '../hexes/checked-label';
import { terrainNamed } from '../hexes/terrain';
import type { Hex } from '../records/hex';
import type { Die } from '../records/log';

/** A field that is given as `undefined` is cleared, and the hex inherits it again. */
export type HexFields = Partial<
  Pick<Hex, 'name' | 'notes' | 'terrain' | 'n' | 'mp' | 'checks' | 'lost' | 'wildness' | 'table' | 'faction' | 'safe'>
>;

export const worksheetCommands = {
  editWorksheet(game: Game, { hex, fields }: { hex: HexLabel; fields: HexFields }): string {
    if (fields.terrain !== undefined) terrainNamed(game.rules, fields.terrain);
    const { label } = Object.assign(editHex(game, checkedLabel(hex)), fields);
    return `editing ${labelIn(game, label)}`;
  },

  /** [H] A prepared hex holds all that it ever will; the first search of an unprepared one rolls a feature. */
  markPrepared(game: Game, { hex: label, prepared }: { hex: HexLabel; prepared: boolean }): string {
    const hex = editHex(game, checkedLabel(label));
    if (!prepared && hex.features.some(({ concealment }) => concealment > 0)) {
      refuse('A hex with a concealed feature is always prepared.');
    }
    hex.prepared = prepared || undefined;
    // The next search rolls a new feature, which earlier visits and searches could not have found.
    if (!prepared) hex.looked = hex.searches = hex.splits = undefined;
    return `marking ${labelIn(game, hex.label)} ${prepared ? 'prepared' : 'unprepared'}`;
  },

  stock(game: Game, { hexes, style }: { hexes: HexLabel[]; style: StockingStyle }): string {
    const labels = [...new Set(hexes.map(checkedLabel))];
    const [first = refuse('Choose the hexes to stock.')] = labels;
    const area = labels.length > 1 ? stockArea(game, labels, style) : undefined;
    const dice: Die[] = [];
    const added = area ? area.features : stockHex(game, first, style, dice);
    const what = area ? counted(area.hexes, 'hex', 'hexes') : first;
    game.log({
      kind: 'prep',
      title: `Stocked ${what}`,
      working: `${style === 'sparse' ? 'Sparse' : 'Westmarch'}: ${counted(added, 'new feature')}.`,
      dice,
      hex: first,
      believed: undefined,
    });
    return `stocking ${area ? what : labelIn(game, first)}`;
  },
};
