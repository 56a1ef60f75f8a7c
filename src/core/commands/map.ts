import { refuse } from '../common/refusal';
import { counted } from '../common/words';
import { editHex } from '../encounters/features';
import { type StockingStyle, stockArea } from '../encounters/stocking';
import { everyParty, type Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { type LabelStyle, labelIn } from '../geometry/label-style';
import { takenFor } from '../hexes/astray';
import { checkedLabel } from '../hexes/checked-label';
import { titleOf } from '../hexes/terrain';
import { generateWilderness, type WildernessOptions } from '../map/wilderness/generate';
import { restyleLabels } from '../notebook/renaming';
import { foundBase } from '../procedures/whereabouts';
import type { Layout } from '../records/campaign';
import { ONLY } from '../records/kinds';
import type { Picture } from '../records/map';

export const mapCommands = {
  /** [H] Home is a base, and safe. */
  setHome(game: Game, { hex }: { hex: HexLabel | undefined }): string {
    const label = hex === undefined ? undefined : checkedLabel(hex);
    if (label) foundBase(game, label);
    game.edit('campaign').home = label;
    return label ? `making ${labelIn(game, label)} home` : 'giving up the home hex';
  },

  /** [W] Fortifying makes a base and tames the hex. `groundOf` works the taming out, so abandoning undoes it exactly. */
  fortify(game: Game, { hex: label, fortified }: { hex: HexLabel; fortified: boolean }): string {
    const hex = editHex(game, checkedLabel(label));
    if (fortified !== Boolean(hex.fortified)) {
      if (fortified) foundBase(game, hex.label);
      hex.fortified = fortified || undefined;
      const deed = fortified ? 'Fortified' : 'Abandoned';
      const believed = takenFor(game, hex.label);
      const knownAs = believed ?? (hex.seen ? hex.label : undefined);
      game.log({
        kind: 'prep',
        hex: hex.label,
        title: `${deed} ${titleOf(hex)}`,
        believed,
        players: knownAs && `${deed} ${knownAs}`,
      });
    }
    return `${fortified ? 'fortifying' : 'abandoning'} ${labelIn(game, hex.label)}`;
  },

  /** Every hex keeps its label but may get new neighbours, so journeys under way are ended. */
  setLayout(game: Game, { layout }: { layout: Layout }): string {
    game.edit('campaign').layout = { ...layout };
    for (const party of everyParty(game)) {
      party.journey = undefined;
      if (party.activity?.kind === 'journey' || party.activity?.kind === 'travel') party.activity = undefined;
    }
    return 'changing the grid';
  },

  setLabelStyle(game: Game, { style }: { style: LabelStyle }): string {
    restyleLabels(game, style);
    return 'changing the labels';
  },

  generateWilderness(game: Game, options: WildernessOptions & { stocking?: StockingStyle | undefined }): string {
    const hexes = generateWilderness(game, options);
    if (options.stocking) stockArea(game, hexes, options.stocking);
    return `generating ${counted(hexes.length, 'hex', 'hexes')}`;
  },

  /** Stocks a region or, without one, the whole map. Blank and prepared hexes are left alone. */
  stockLand(game: Game, { region, style }: { region?: string | undefined; style: StockingStyle }): string {
    const land = game.all('hex').filter((hex) => hex.terrain && (region === undefined || hex.region === region));
    if (land.length === 0) refuse('There is no land to stock. Paint some first.');
    const labels = land.map(({ label }) => label);
    const { hexes, features } = stockArea(game, labels, style);
    if (hexes === 0) refuse('Every hex there is prepared already. To add to one, stock it from its worksheet.');
    return `stocking ${counted(hexes, 'hex', 'hexes')} with ${counted(features, 'feature')}`;
  },

  /** The players see no new picture until the referee says that it is fit for them. */
  setPicture(game: Game, { picture }: { picture: Picture | undefined }): string {
    if (picture) game.put('picture', ONLY, { ...picture, forPlayers: undefined });
    else game.remove('picture', ONLY);
    return picture ? 'adding the picture' : 'removing the picture';
  },

  editPicture(game: Game, { fields }: { fields: Partial<Omit<Picture, 'file' | 'type'>> }): string {
    const { width, height } = Object.assign(game.edit('picture'), fields);
    if (![width, height].every((side) => side >= 1 && side <= 1750)) refuse('A picture spans from 1 to 1,000 hexes.');
    return 'adjusting the picture';
  },
};
