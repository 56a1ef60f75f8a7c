import { linksIn } from '../common/link-syntax';
import { refuse } from '../common/refusal';
import { secretStart } from '../common/words';
import { oneOf } from '../dice/dice';
import { appRoll, hexAt, hiddenIn } from '../encounters/features';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { cellOf, centreOf, distance, type HexLabel, neighbours } from '../geometry/hex';
import { linkFollower } from '../hexes/page-links';
import { groundOf } from '../hexes/terrain';
import { crossingsIn } from '../map/crossings';
import { cheapestFirst, type Visit } from '../map/dijkstra';
import { knownFeature } from '../players/known-feature';
import { textForPlayers } from '../players/known-text';
import type { Die } from '../records/log';
import { paceOf } from '../time/clock';
import type { Rumour, RumourWords, Way } from '../wording/rumour';
import { addPage } from './pages';

const RUMOURS = 'Rumours';

/** [H] News carries for six days' travel, and no more than twenty hexes. */
const [MOST_DAYS, MOST_HEXES] = [6, 20];
/** [H] A rumour is of one of the nearest dozen places that have yet to be told of. */
const NEAREST = 12;
/** [H] One rumour in three is false. */
const FALSE_ONE_IN = 3;

/** The other hexes that news carries from, nearest first, each with the way there and the days that it takes. */
function waysFromHere(world: Reader): Map<HexLabel, Way> {
  const { party, rules, campaign } = world;
  const { layout } = campaign;
  const crossings = crossingsIn(world);
  const pace = paceOf(party, rules);
  const here = centreOf(cellOf(party.hex), layout);
  const visits = cheapestFirst<Visit>(
    [{ hex: party.hex, cost: 0 }],
    ({ hex }) => hex,
    (previous) =>
      neighbours(previous.hex, layout)
        .map((hex) => ({ hex, cost: previous.cost + crossings.mp(previous.hex, hex) }))
        .filter(({ hex, cost }) => cost <= MOST_DAYS * pace && distance(party.hex, hex, layout) <= MOST_HEXES),
  );
  const country = new Map<HexLabel, Way>();
  for (const { hex: label, cost } of [...visits].slice(1)) {
    const { x, y } = centreOf(cellOf(label), layout);
    const bearing = (Math.round(Math.atan2(x - here.x, here.y - y) / (Math.PI / 4)) + 8) % 8;
    const hex = world.get('hex', label);
    country.set(label, {
      bearing,
      days: cost / pace,
      land: hex?.terrain ? groundOf(hex, world).terrain.like : undefined,
    });
  }
  return country;
}

/**
 * [H] A false rumour puts the place at least a right angle from where it is. It names the way to another real hex, as
 * near as can be to the same distance, so that the players cannot tell it by its sound.
 */
function wrongWay(game: Game, truth: Way, country: Iterable<Way>): Way {
  const oddness = ({ days, land }: Way): number => Math.abs(days - truth.days) + (land ? 0 : MOST_DAYS);
  const wrong = [...country]
    .filter(({ bearing }) => ![7, 0, 1].includes((bearing - truth.bearing + 8) % 8))
    .sort((a, b) => oddness(a) - oddness(b))
    .slice(0, 4);
  return wrong.length > 0 ? oneOf(game, wrong) : { ...truth, bearing: (truth.bearing + 4) % 8 };
}

/** The hexes that the page of rumours links to. */
function hexesTold(world: Reader): Set<HexLabel | undefined> {
  const follow = linkFollower(world);
  return new Set(linksIn(follow(RUMOURS).page?.text ?? '').map(({ target }) => follow(target).hex));
}

/**
 * [H] Makes a rumour of a feature that has not been found or told of. One that has been told of can come up again once
 * the page of rumours stops linking to its hex. The die for its truth is added to `dice`.
 */
export function makeRumour(game: Game, dice: Die[]): Rumour {
  const told = hexesTold(game);
  const country = waysFromHere(game);
  const places = [...country].flatMap(([hex, truth]) =>
    hiddenIn(hexAt(game, hex)).map((feature) => ({ hex, feature, truth })),
  );
  if (places.length === 0) refuse('No hex near this one has a feature left to find. Key or stock some first.');
  const fresh = places.filter(({ hex, feature }) => !(feature.rumoured && told.has(hex)));
  if (fresh.length === 0) refuse(`Every place near here is on the page “${RUMOURS}” already.`);
  const { hex, feature, truth } = oneOf(game, fresh.slice(0, NEAREST));
  for (const each of game.edit('hex', hex).features) if (each.id === feature.id) each.rumoured = true;

  const { name, description } = knownFeature(feature);
  const open = textForPlayers(game);
  const isFalse = appRoll(game, 'Truth', FALSE_ONE_IN, dice) === 1;
  return {
    hex,
    name: feature.name,
    known: { name: open(name), description: open(description) },
    truth,
    instead: isFalse ? wrongWay(game, truth, country.values()) : undefined,
    from: game.party.hex,
  };
}

/** Adds to the page's two numbered lists: what was told above its "Referee:", and the truth of it below. */
export function keepRumour(game: Game, { told, truth }: RumourWords): void {
  const page = game.edit('page', (linkFollower(game)(RUMOURS).page ?? addPage(game, RUMOURS)).id);
  const mark = secretStart(page.text);
  // The referee may have written the mark in mid-line, and that line must stay whole.
  const cut = mark < page.text.length ? page.text.lastIndexOf('\n', mark) + 1 : mark;
  const [open, secret] = [page.text.slice(0, cut).trimEnd(), page.text.slice(cut).trimEnd()];
  const number = 1 + [...page.text.matchAll(/^(\d{1,4})\. /gm)].reduce((most, [, it]) => Math.max(most, Number(it)), 0);
  page.text = `${open}\n${number}. ${told}\n\n${secret || 'Referee:'}\n${number}. ${truth}`.trimStart();
}
