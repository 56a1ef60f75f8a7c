import { refuse } from '../common/refusal';
import {
  addPlaced,
  anyConcealment,
  anyPoint,
  type Content,
  editHex,
  generate,
  isBlank,
  lastWords,
  markFound,
  markHidden,
  named,
  rewrite,
} from '../encounters/features';
import type { Game } from '../engine/game';
import type { HexLabel } from '../geometry/hex';
import { isInsideHex, pointIn, subsectionsOf } from '../geometry/subsections';
import { takenFor } from '../hexes/astray';
import { checkedLabel } from '../hexes/checked-label';
import type { FeatureKind } from '../records/fields';
import type { Feature, Hex } from '../records/hex';
import type { Die, Happening } from '../records/log';
import { rollCalled } from '../tables/roll';
import { dayOf } from '../time/clock';
import { sayEncounter, secretOf } from '../wording/encounter';

interface Which {
  hex: HexLabel;
  id: string;
}

export type FeatureFields = Partial<Omit<Feature, 'id' | 'astray' | 'believed' | 'own' | 'ticked' | 'rumoured'>>;

const BLANK: Content = { name: '', kind: 'other', description: '', notes: '' };

function chosen(game: Game, which: Which): { hex: Hex; feature: Feature } {
  const hex = editHex(game, checkedLabel(which.hex));
  const feature = hex.features.find(({ id }) => id === which.id) ?? refuse('That feature is no longer in this hex.');
  return { hex, feature };
}

function conceal(hex: Hex, feature: Feature, concealment: number): void {
  feature.concealment = concealment;
  if (concealment > 0) hex.prepared = true;
}

function logFor(game: Game, hex: Hex, verb: string, feature: Feature, more?: Partial<Happening>): void {
  const title = `${verb}: ${named(feature).name}`;
  game.log({ kind: 'prep', title, hex: hex.label, believed: undefined, ...more });
}

export const featureCommands = {
  /** From the generator of that kind or, without one, blank. */
  addFeature(game: Game, { hex: label, generator }: { hex: HexLabel; generator?: FeatureKind | undefined }): string {
    const hex = editHex(game, checkedLabel(label));
    const dice: Die[] = [];
    if (generator)
      logFor(game, hex, 'Rolled', addPlaced(game, hex, generate(game, hex, generator, dice), dice), { dice });
    else addPlaced(game, hex, BLANK);
    return 'adding a feature';
  },

  /**
   * The page chooses a new feature's id, so that typing can begin before the worker has answered. The first of these
   * adds the feature, with a rolled CS if it is `concealed`, and the rest edit it.
   */
  writeNewFeature(game: Game, { concealed, ...edit }: Which & { concealed: boolean; fields: FeatureFields }): string {
    const hex = editHex(game, checkedLabel(edit.hex));
    if (!hex.features.some(({ id }) => id === edit.id)) {
      const feature = Object.assign(addPlaced(game, hex, BLANK), { id: edit.id });
      if (concealed) {
        const dice: Die[] = [];
        conceal(hex, feature, anyConcealment(game, dice));
        logFor(game, hex, 'Concealed', feature, { title: 'Concealed a new feature', dice });
      }
    }
    featureCommands.editFeature(game, edit);
    return 'adding a feature';
  },

  editFeature(game: Game, { fields, ...which }: Which & { fields: FeatureFields }): string {
    const { hex, feature } = chosen(game, which);
    if (fields.point && !isInsideHex(fields.point)) refuse('That is outside the hex.');
    if (fields.status && fields.status !== feature.status) {
      logFor(game, hex, `Marked ${fields.status}`, feature);
      if (fields.status === 'hidden') markHidden(feature);
      else if (feature.status === 'hidden') markFound(feature, takenFor(game, hex.label));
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

  placeInSubsection(game: Game, { subsection, ...which }: Which & { subsection: number }): string {
    const { grid } = game.rules;
    if (!subsectionsOf(grid).includes(subsection)) refuse(`The subsections run from 1 to ${grid}.`);
    chosen(game, which).feature.point = pointIn(subsection, grid, game);
    return 'placing the feature';
  },

  rerollFeature(game: Game, { part, ...which }: Which & { part: 'content' | 'place' | 'concealment' }): string {
    const { hex, feature } = chosen(game, which);
    const dice: Die[] = [];
    if (part === 'content') {
      const old = lastWords(feature);
      rewrite(feature, generate(game, hex, feature.kind, dice));
      logFor(game, hex, 'Rerolled', feature, { text: old && `It replaced: ${old}`, dice });
    } else {
      if (part === 'place') feature.point = anyPoint(game, 30, dice);
      else conceal(hex, feature, anyConcealment(game, dice));
      logFor(game, hex, part === 'place' ? 'Placed' : 'Concealed', feature, { dice });
    }
    return 'reroll';
  },

  /** The site stays as it was written, and known. Its new tenants are added to the referee's notes. */
  restockFeature(game: Game, which: Which): string {
    const { hex, feature } = chosen(game, which);
    if (feature.status !== 'cleared') refuse('Only a cleared site can be restocked.');
    const dice: Die[] = [];
    const [who = '', about] = ['local creatures', 'local What it is about'].map(
      (table) => rollCalled(game, table, hex, dice).text,
    );
    const tenants = [sayEncounter({ who, about }), secretOf({ who, about })].join(' ').trim();
    const line = `Restocked on Day ${dayOf(game.party.clock, game.rules)}: ${tenants}`;
    feature.notes = feature.notes ? `${feature.notes}\n${line}` : line;
    feature.status = 'found';
    logFor(game, hex, 'Restocked', feature, { text: tenants, dice });
    return 'restocking';
  },

  /** Sent as the referee leaves a feature, so that one whose words were all rubbed out leaves nothing behind. */
  discardBlankFeature(game: Game, { hex: label, id }: Which): string {
    const features = game.get('hex', label)?.features ?? [];
    const blank = features.findIndex((feature) => feature.id === id && isBlank(feature));
    if (blank >= 0) editHex(game, label).features.splice(blank, 1);
    return 'discarding the blank feature';
  },

  removeFeature(game: Game, which: Which): string {
    const { hex, feature } = chosen(game, which);
    hex.features = hex.features.filter((other) => other !== feature);
    return `deleting ${feature.name || 'the feature'}`;
  },
};
