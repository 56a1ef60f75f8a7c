import { refuse } from '../common/refusal';
import { capitalised, sentence } from '../common/words';
import { addPlaced, anyConcealment, anyPoint, editHex, generate } from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { isInsideHex, pointIn, subsectionsOf } from '../geometry/subsections';
import { checkedLabel } from '../hexes/links';
import type { FeatureKind } from '../records/fields';
import type { Feature, Hex } from '../records/hex';
import { rollCalled } from '../tables/tables';
import { dayOf } from '../time/clock';

interface Which {
  hex: HexLabel;
  id: string;
}

export type FeatureFields = Partial<Omit<Feature, 'id' | 'astray'>>;

function chosen(game: Game, which: Which): { hex: Hex; feature: Feature } {
  const hex = editHex(game, checkedLabel(which.hex));
  const feature = hex.features.find(({ id }) => id === which.id) ?? refuse('That feature is no longer in this hex.');
  return { hex, feature };
}

function conceal(hex: Hex, feature: Feature, concealment: number): void {
  feature.concealment = concealment;
  if (concealment > 0) hex.prepared = true;
}

function logFor(game: Game, hex: Hex, verb: string, { name, kind }: Feature, text?: string): void {
  game.log({ kind: 'prep', title: `${verb}: ${name || capitalised(kind)}`, text, hex: hex.label, believed: undefined });
}

export const featureCommands = {
  /** From the generator of that kind or, without one, blank. */
  addFeature(game: Game, { hex: label, generator }: { hex: HexLabel; generator?: FeatureKind | undefined }): string {
    const hex = editHex(game, checkedLabel(label));
    addPlaced(
      game,
      hex,
      generator ? generate(game, hex, generator) : { name: '', kind: 'other', description: '', notes: '' },
    );
    return 'adding a feature';
  },

  editFeature(game: Game, { fields, ...which }: Which & { fields: FeatureFields }): string {
    const { hex, feature } = chosen(game, which);
    if (fields.point && !isInsideHex(fields.point)) refuse('That is outside the hex.');
    if (fields.status && fields.status !== feature.status) {
      logFor(game, hex, `Marked ${fields.status}`, feature);
      const lostHere = game.party.hex === hex.label && game.party.believed !== undefined;
      if (fields.status === 'hidden') feature.astray = undefined;
      else if (feature.status === 'hidden' && lostHere) feature.astray = true;
    }
    Object.assign(feature, fields);
    conceal(hex, feature, feature.concealment);
    if (feature.status !== 'hidden') feature.moves = false;
    return fields.point ? 'placing the feature' : 'editing the feature';
  },

  placeInMile(game: Game, { mile, ...which }: Which & { mile: number }): string {
    if (!subsectionsOf(30).includes(mile)) refuse('The one-mile hexes run from 1 to 30.');
    chosen(game, which).feature.point = pointIn(mile, 30, game);
    return 'placing the feature';
  },

  rerollFeature(game: Game, { part, ...which }: Which & { part: 'content' | 'place' | 'concealment' }): string {
    const { hex, feature } = chosen(game, which);
    if (part === 'content') Object.assign(feature, generate(game, hex, feature.kind));
    else if (part === 'place') feature.point = anyPoint(game, 30);
    else conceal(hex, feature, anyConcealment(game));
    return 'reroll';
  },

  /** The site stays as it was written, and known. Its new tenants are added to the referee's notes. */
  restockFeature(game: Game, which: Which): string {
    const { hex, feature } = chosen(game, which);
    if (feature.status !== 'cleared') refuse('Only a cleared site can be restocked.');
    const rolled = ['local creatures', 'local What it is about'].map((table) => rollCalled(game, table, hex).text);
    const tenants = sentence(capitalised(rolled.join(', ')));
    const line = `Restocked on Day ${dayOf(game.party.clock, game.rules)}: ${tenants}`;
    feature.notes = feature.notes ? `${feature.notes}\n${line}` : line;
    feature.status = 'found';
    logFor(game, hex, 'Restocked', feature, tenants);
    return 'restocking';
  },

  removeFeature(game: Game, which: Which): string {
    const { hex, feature } = chosen(game, which);
    hex.features = hex.features.filter((other) => other !== feature);
    return `deleting ${feature.name || 'the feature'}`;
  },
};
