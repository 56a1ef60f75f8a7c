import { refuse } from '../common/refusal';
import { addFeature, editHex, generateAny, hexAt, markFound } from '../encounters/features';
import type { Game } from '../engine/game';
import { pointIn } from '../geometry/subsections';
import type { Die, LogEvent } from '../records/log';
import type { Tray } from '../records/tray';
import { sayIdentified } from '../wording/search';
import { trayOf } from './tray';

function foundByLazybones(game: Game): NonNullable<Tray['hex']> {
  const { hex } = trayOf(game);
  return hex?.found ? hex : refuse('Lazybones has not found anything here.');
}

function isIdentified({ facts }: LogEvent): boolean {
  return facts?.kind === 'identified';
}

function identifiedOnCard(game: Game): LogEvent | undefined {
  return game.get('card', game.party.id)?.events.find(isIdentified);
}

/** [H] Rolls what Lazybones found, as for a hidden feature of the party's hex. Asking again rolls another in its place. */
export function whatIsIt(game: Game): void {
  foundByLazybones(game);
  const earlier = identifiedOnCard(game);
  if (earlier?.facts?.kind === 'identified' && earlier.facts.drawnAs) refuse('It is already on this hex.');
  const dice: Die[] = [];
  const { kind: featureKind, ...content } = generateAny(game, hexAt(game, game.party.hex), 'Hidden feature', dice);
  game.keepCard((event) => !isIdentified(event));
  const subject = earlier?.subject ?? game.newId();
  game.log(
    { ...sayIdentified({ kind: 'identified', featureKind, ...content }), subject, amends: earlier && true },
    dice,
  );
}

/** Puts it on the party's hex, as a found feature in the subsection where Lazybones found it. */
export function drawFind(game: Game): void {
  const { content, grid } = foundByLazybones(game);
  const { facts, subject } = identifiedOnCard(game) ?? {};
  if (facts?.kind !== 'identified') refuse('Roll what it is first.');
  if (facts.drawnAs) refuse('It is already on this hex.');
  const { name, description, notes, own, featureKind: kind } = facts;
  const point = pointIn(content.face, grid, game);
  const feature = addFeature(game, editHex(game, game.party.hex), { name, description, notes, own, kind }, point, 0);
  markFound(feature, game.party.believed);
  game.keepCard((event) => !isIdentified(event));
  game.log({ ...sayIdentified({ ...facts, drawnAs: feature.id }), subject, amends: true });
}
