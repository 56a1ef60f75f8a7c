import { capitalised, sentence, splitSecret } from '../common/words';
import { concealmentScore } from '../dice/concealment';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import type { HexLabel, Point } from '../geometry/hex';
import { pointIn } from '../geometry/subsections';
import { blankHex, groundOf } from '../hexes/terrain';
import type { FactsOf, NamedFeature } from '../records/facts';
import type { FeatureKind, Grid } from '../records/fields';
import type { Feature, Hex } from '../records/hex';
import type { Die } from '../records/log';
import { rollCalled, type TableResult } from '../tables/roll';
import { sayFound } from '../wording/search';

const LONGEST_NAME = 60;

export type Content = Pick<Feature, 'name' | 'kind' | 'description' | 'notes' | 'own'>;

/** The table that makes each kind of feature. */
export const GENERATORS: Record<FeatureKind, string> = {
  adventure: 'Adventure site',
  wonder: 'Wonder',
  landmark: 'Landmark',
  settlement: 'Settlement',
  lair: 'Lair',
  other: 'Landmark',
};

export function hexAt(world: Reader, label: HexLabel): Readonly<Hex> {
  return world.get('hex', label) ?? blankHex(label);
}

/** The hex, free to change in place. It is put on the map if it was not there. */
export function editHex(game: Game, label: HexLabel): Hex {
  if (!game.get('hex', label)) game.put('hex', label, blankHex(label));
  return game.edit('hex', label);
}

/** Reads a table's result as "Name: what the players see. Referee: what they do not." */
export function contentFrom(text: string, kind: FeatureKind): Content {
  const { seen, notes } = splitSecret(text);
  const colon = seen.indexOf(': ');
  if (colon > 0 && colon <= LONGEST_NAME) {
    const description = sentence(capitalised(seen.slice(colon + 2).trim()));
    return { kind, name: capitalised(seen.slice(0, colon).trim()), description, notes };
  }
  const whole = capitalised(seen);
  const opening = whole.split(/[,.;(](?:\s|$)/, 1)[0] ?? '';
  const name = opening.length > LONGEST_NAME ? `${opening.slice(0, LONGEST_NAME).replace(/\s+\S*$/, '')}…` : opening;
  return { kind, name, description: sentence(name) === sentence(whole) ? '' : sentence(whole), notes };
}

/** The same, remembering whether the words came from the referee's own tables. */
export function contentRolled({ text, own }: Pick<TableResult, 'text' | 'own'>, kind: FeatureKind): Content {
  return own ? { ...contentFrom(text, kind), own } : contentFrom(text, kind);
}

// Each function here that throws dice adds them to `dice`, for its caller to log.

export function generate(game: Game, hex: Hex, kind: FeatureKind, dice: Die[] = []): Content {
  return contentRolled(rollCalled(game, GENERATORS[kind], hex, dice), kind);
}

/** Content from a table of mixed places. [W] A second wonder comes out as a landmark, [H] as does a danger in a safe hex. */
export function generateAny(
  game: Game,
  hex: Hex,
  table: 'Obvious feature' | 'Hidden feature',
  dice: Die[] = [],
): Content {
  const result = rollCalled(game, table, hex, dice);
  const { place = 'other' } = result;
  const barred =
    place === 'wonder' ? wonderOf(hex) : (place === 'adventure' || place === 'lair') && groundOf(hex, game).safe;
  return barred ? generate(game, hex, 'landmark', dice) : contentRolled(result, place);
}

export function wonderOf(hex: Hex): Feature | undefined {
  return hex.features.find(({ kind }) => kind === 'wonder');
}

/** A die that a rule names but the referee is never asked for. Returns its face. */
export function appRoll(game: Game, purpose: string, sides: number, dice: Die[]): number {
  const face = game.pick(sides);
  dice.push({ purpose, sides, face });
  return face;
}

/** A position rolled by the app on this grid. */
export function anyPoint(game: Game, grid: Grid, dice: Die[] = []): Point {
  return pointIn(appRoll(game, 'Place', grid, dice), grid, game);
}

/** A Concealment Score rolled by the app. */
export function anyConcealment(game: Game, dice: Die[] = []): number {
  return concealmentScore(appRoll(game, 'Concealment', game.rules.concealmentDie, dice), game.rules);
}

/** Adds an unfound feature to a hex from `editHex`. An obvious one, with CS 0, leaves the hex unprepared. */
export function addFeature(game: Game, hex: Hex, content: Content, point: Point, concealment: number): Feature {
  const feature: Feature = { id: game.newId(), ...content, point, concealment, moves: false, status: 'hidden' };
  hex.features.push(feature);
  if (concealment > 0) hex.prepared = true;
  return feature;
}

/** [W] Placed by d30. [H] A wonder or a lair has a rolled CS, and the rest are obvious. */
export function addPlaced(game: Game, hex: Hex, content: Content, dice: Die[] = []): Feature {
  const concealed = content.kind === 'wonder' || content.kind === 'lair';
  return addFeature(game, hex, content, anyPoint(game, 30, dice), concealed ? anyConcealment(game, dice) : 0);
}

/** Added, but not yet written or set in any way. */
export function isBlank({ name, description, notes, kind, concealment, status }: Feature): boolean {
  return `${name}${description}${notes}`.trim() === '' && kind === 'other' && concealment === 0 && status === 'hidden';
}

/** What there is to find. A blank feature is nothing yet. */
export function hiddenIn(hex: Hex): Feature[] {
  return hex.features.filter((feature) => feature.status === 'hidden' && !isBlank(feature));
}

/** [H] Found stays found, and stops moving. `believed` is the hex that a lost party thinks it was found in. */
export function markFound(feature: Feature, believed: HexLabel | undefined): void {
  feature.status = 'found';
  feature.moves = false;
  if (believed) Object.assign(feature, { astray: true, believed });
}

export function markHidden(feature: Feature): void {
  feature.status = 'hidden';
  feature.astray = feature.believed = undefined;
}

/** Gives a feature new words. A tick was for the old ones. */
export function rewrite(feature: Feature, content: Partial<Content>): void {
  Object.assign(feature, { own: undefined, ticked: undefined }, content);
}

/** For the hex's history, before a roll replaces or removes the feature. The referee may have typed its words. */
export function lastWords(feature: Feature): string {
  return [describe(feature), feature.notes && `Referee: ${feature.notes}`].filter(Boolean).join(' ');
}

/** "Name: description" */
export function describe({ name, description }: Pick<Feature, 'name' | 'description'>): string {
  return [name, description].filter(Boolean).join(': ');
}

/** The party finds a feature of its hex. */
export function discover(game: Game, feature: Feature, how: Pick<FactsOf<'found'>, 'how' | 'search' | 'added'>): void {
  const { concealment, description } = feature;
  markFound(feature, game.party.believed);
  game.log(sayFound({ kind: 'found', feature: named(feature), concealment, pcs: game.party.pcs, ...how }, description));
}

/** A feature as an event's facts name it. One without a name goes by its kind. */
export function named({ id, name, kind }: Feature): NamedFeature {
  return { id, name: name || capitalised(kind) };
}

/** The features of the party's hex that have been found. */
export function knownHere(world: Reader): NamedFeature[] {
  return hexAt(world, world.party.hex).features.flatMap((feature) =>
    feature.status === 'hidden' ? [] : named(feature),
  );
}
