import { oneOf } from '../dice/dice';
import type { Game } from '../engine/game';
import type { Feature } from '../records/hex';
import type { Die } from '../records/log';
import type { Encounter, Wanderer } from '../records/party';
import {
  addFeature,
  anyPoint,
  type Content,
  contentRolled,
  describe,
  editHex,
  generate,
  hiddenIn,
  markFound,
} from './features';

export interface PlaceMet extends Pick<Encounter, 'placed' | 'own'> {
  feature: string;
  text: string;
}

/** [W] A found feature, placed by d30. The die is added to `dice`. */
export function drawOnHex(game: Game, content: Content, dice: Die[]): Feature {
  const feature = addFeature(game, editHex(game, game.party.hex), content, anyPoint(game, 30, dice), 0);
  markFound(feature, game.party.believed);
  return feature;
}

/** The place that a wandering table's result comes to in the party's hex, if it comes to one. */
export function turnUp(game: Game, result: Wanderer, dice: Die[]): PlaceMet | undefined {
  const { place, special } = result;
  if (!place && !special) return undefined;
  const hex = editHex(game, game.party.hex);

  // [H] A prepared wonder is revealed in place of a rolled one.
  const preparedWonder = place === 'wonder' ? hiddenIn(hex).find(({ kind }) => kind === 'wonder') : undefined;
  if (preparedWonder) {
    const placed = preparedWonder.moves ? 'caught' : 'revealed';
    markFound(preparedWonder, game.party.believed);
    return { feature: preparedWonder.id, text: describe(preparedWonder), placed };
  }

  // [H] In a crowded hex, a Special leads back to a place already found.
  const found = hex.features.filter(({ status }) => status !== 'hidden');
  if (hex.features.length >= game.rules.featureCap && found.length > 0) {
    const revisited = oneOf(game, found);
    return { feature: revisited.id, text: describe({ ...revisited, name: `Back at ${revisited.name}` }) };
  }

  if (!place) return undefined;
  // [W] A hex has one wonder, and a second comes out as a landmark.
  const secondWonder = place === 'wonder' && found.some(({ kind }) => kind === 'wonder');
  const content = secondWonder ? generate(game, hex, 'landmark', dice) : contentRolled(result, place);
  const made = drawOnHex(game, content, dice);
  return { feature: made.id, text: describe(made), placed: 'made', own: made.own };
}
