import { refuse } from '../common/refusal';
import { counted } from '../common/words';
import { editHex } from '../encounters/features';
import { type StockingStyle, stock } from '../encounters/stocking';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { checkedLabel } from '../hexes/links';
import { titleOf } from '../hexes/terrain';
import { generateWilderness, type WildernessOrders } from '../map/wilderness/generate';
import type { Layout } from '../records/campaign';
import { ONLY } from '../records/kinds';
import type { Picture } from '../records/map';

export const mapCommands = {
  setHome(game: Game, { hex }: { hex: HexLabel | undefined }): string {
    game.edit('campaign').home = hex === undefined ? undefined : checkedLabel(hex);
    return hex === undefined ? 'giving up the home hex' : `making ${hex} home`;
  },

  /** The taming is worked out from the flag, so abandoning a base restores the land exactly. */
  fortify(game: Game, { hex: label, fortified }: { hex: HexLabel; fortified: boolean }): string {
    const hex = editHex(game, checkedLabel(label));
    if (fortified !== Boolean(hex.fortified)) {
      hex.fortified = fortified || undefined;
      const deed = fortified ? 'Fortified' : 'Abandoned';
      const known = hex.seen && !game.party.believed;
      game.log({
        kind: 'prep',
        hex: hex.label,
        title: `${deed} ${titleOf(hex)}`,
        players: known ? `${deed} ${hex.label}` : undefined,
      });
    }
    return `${fortified ? 'fortifying' : 'abandoning'} ${hex.label}`;
  },

  /** Labels stay as they are, so hexes get new neighbours and no planned route still holds. */
  setLayout(game: Game, { layout }: { layout: Layout }): string {
    game.edit('campaign').layout = { ...layout };
    for (const { id } of game.all('party')) {
      const party = game.edit('party', id);
      party.journey = undefined;
      if (party.activity?.kind === 'journey' || party.activity?.kind === 'travel') party.activity = undefined;
    }
    return 'changing the grid';
  },

  generateWilderness(game: Game, orders: WildernessOrders & { stocking?: StockingStyle | undefined }): string {
    const hexes = generateWilderness(game, orders);
    if (orders.stocking) stock(game, hexes, orders.stocking);
    return `generating ${counted(hexes.length, 'hex', 'hexes')}`;
  },

  /** Stocks a region's hexes; or, without one, every hex that has a terrain. */
  stockLand(game: Game, { region, style }: { region?: string | undefined; style: StockingStyle }): string {
    const land = game.all('hex').filter((hex) => hex.terrain && (region === undefined || hex.region === region));
    if (land.length === 0) refuse('There is no land to stock. Paint some first.');
    const added = stock(
      game,
      land.map(({ label }) => label),
      style,
    );
    return `stocking ${counted(land.length, 'hex', 'hexes')} with ${counted(added, 'feature')}`;
  },

  setPicture(game: Game, { picture }: { picture: Picture | undefined }): string {
    if (picture) game.put('picture', ONLY, { ...picture });
    else game.remove('picture', ONLY);
    return picture ? 'adding the picture' : 'removing the picture';
  },

  editPicture(game: Game, { fields }: { fields: Partial<Omit<Picture, 'file' | 'type'>> }): string {
    const { width, height } = Object.assign(game.edit('picture'), fields);
    if (![width, height].every((side) => side >= 1 && side <= 1750)) refuse('A picture spans from 1 to 1,000 hexes.');
    return 'adjusting the picture';
  },
};
