import { concealmentScore, finds, searchTotal } from '../dice/concealment';
import { oneOf } from '../dice/dice';
import { addFeature, discover, editHex, generateAny, hiddenIn, named } from '../encounters/features';
import type { Game } from '../engine/game';
import { pointIn, subsectionAt } from '../geometry/subsections';
import { type SearchParty, timesSearched } from '../hexes/searches';
import type { FactsOf } from '../records/facts';
import type { Feature, Hex } from '../records/hex';
import type { Die } from '../records/log';
import type { Underway } from '../records/party';
import type { SearchChecks } from '../records/procedure';
import { isNight, nightfallOf, watchMinutes } from '../time/clock';
import { sayRolled } from '../wording/preparation';
import { sayMoves, saySearchBrokenOff, saySearched, saySearchParty } from '../wording/search';
import { countOnHex, mustStop, spend } from './advance-clock';
import { diceIn, factsOf, type ThrownCheck } from './checks';
import { withSearchChoice } from './schedule';
import { checkedSplit, chooseSubsections, rollSearchDie } from './search-parties';
import { markSearched } from './splits';

// The article's "Searching Hexes", in its order: `beginSearch`, `spendTheWatch`, `rollSearches`.

type Search = Underway<'search'>;

export interface SearchOrders {
  parties?: SearchParty[] | undefined;
  checks?: SearchChecks | undefined;
  /** Whether the content of an unprepared hex turns out to be on the move. */
  moving?: boolean | undefined;
  untilFound?: boolean | undefined;
}

/** Settles where everyone and everything is for this watch. */
export function beginSearch(game: Game, { parties, checks, moving = false, untilFound }: SearchOrders): Search {
  const { grid, concealmentDie } = game.rules;
  const hex = editHex(game, game.party.hex);
  const movers = hiddenIn(hex).filter(({ moves }) => moves);

  // [R] The PCs break up into search parties, and each chooses a subsection.
  // [H] An unprepared hex takes Lazybones' first three dice, in their order, and keeps what they give.
  const split = checkedSplit(game, parties, game.party.pcs);
  const content = hex.prepared ? undefined : game.roll('Content', grid);
  const searchers = chooseSubsections(game, split, timesSearched(hex, grid));
  const concealment = content && game.roll('Concealment', concealmentDie);
  const added = content && concealment && rollContent(game, hex, content, concealment);
  if (added) added.moves = moving;

  // [R] Content that moves rolls its subsection once for each watch of searching.
  const moves = movers.map((feature) => {
    const die = game.roll('Content', grid, sayMoves(named(feature)));
    feature.point = pointIn(die.face, grid, game);
    return die;
  });

  return {
    kind: 'search',
    minutes: watchMinutes(game.rules),
    left: watchMinutes(game.rules),
    grid,
    checks,
    parties: searchers.map(({ pcs, subsection }) => ({ pcs, subsection })),
    dice: [content, ...searchers.map(({ die }) => die), concealment, ...moves].filter((die) => die !== undefined),
    untilFound,
    ...(added && { added: added.id }),
  };
}

function rollContent(game: Game, hex: Hex, place: Die, concealment: Die): Feature {
  const { rules } = game;
  const dice: Die[] = [];
  const content = generateAny(game, hex, 'Hidden feature', dice);
  game.log(sayRolled(content.name), dice);
  return addFeature(
    game,
    hex,
    content,
    pointIn(place.face, rules.grid, game),
    concealmentScore(concealment.face, rules),
  );
}

/** [R] A search takes one watch, and the search parties search at the same time. Returns the checks thrown meanwhile. */
function spendTheWatch(game: Game, search: Search): ThrownCheck[] {
  const { parties } = search;
  const thrown: ThrownCheck[] = [];
  const minutes = spend(game, search.left, 'search', {
    activity: 'search',
    checks: withSearchChoice(game.rules.checks, search.checks),
    thrown,
    // [H] An encounter comes to one search party, chosen at random.
    metBy: () => (parties.length > 1 ? saySearchParty(oneOf(game, parties)) : undefined),
  });
  countOnHex(game, 'search', minutes);
  search.left -= minutes;
  search.dice.push(...diceIn(thrown));
  return thrown;
}

/** Tells whether anything was found. */
function rollSearches(game: Game, { parties, grid, dice, added }: Search, thrown: ThrownCheck[]): boolean {
  const hex = editHex(game, game.party.hex);
  const hidden = hiddenIn(hex);

  // [R] Each search party rolls 1d6 and adds its PCs. It finds the content of its subsection if that reaches the CS.
  const rolls = parties.map(({ pcs, subsection }, index) => {
    const die = rollSearchDie(game, parties, index);
    const roll = { subsection, pcs, face: die.face, total: searchTotal(die.face, pcs) };
    const there = hidden.filter(({ point }) => subsectionAt(point, grid) === subsection);
    return { die, roll, there, found: there.filter(({ concealment }) => finds(roll.total, concealment)) };
  });
  markSearched(hex, grid, parties, game.party.believed !== undefined);

  const found = new Map(rolls.flatMap((each) => each.found.map((feature) => [feature, each.roll])));
  const isMissed = (feature: Feature): boolean => !found.has(feature);
  const searches = rolls.map((each) => ({
    ...each.roll,
    found: each.found.length,
    missed: each.there.filter(isMissed).map((it) => ({ name: named(it).name, concealment: it.concealment })),
  }));
  const unfound = hidden.filter(isMissed).find(({ id }) => id === added);
  const outcome = outcomeOf(searches, hidden.length);
  const isCheck = ({ target }: Die): boolean => target !== undefined;
  game.log(
    saySearched({ kind: 'searched', outcome, searches, checks: factsOf(thrown), added: unfound && named(unfound) }),
    [...dice.filter((die) => !isCheck(die)), ...rolls.map(({ die }) => die), ...dice.filter(isCheck)],
  );
  for (const [feature, search] of found) {
    discover(game, feature, { how: 'searched', search, added: feature.id === added || undefined });
  }
  return found.size > 0;
}

function outcomeOf(searches: FactsOf<'searched'>['searches'], hiddenInHex: number): FactsOf<'searched'>['outcome'] {
  if (searches.some(({ found }) => found > 0)) return 'found';
  if (searches.some(({ missed }) => missed.length > 0)) return 'staysHidden';
  return hiddenInHex > 0 ? 'wrongSpot' : 'nothingHere';
}

/** [H] A search that is broken off rolls for nothing until its watch has been finished. */
function breakOff(game: Game, search: Search, thrown: ThrownCheck[]): void {
  const subsections = search.parties.map(({ subsection }) => subsection);
  const minutes = search.minutes - search.left;
  game.log(saySearchBrokenOff({ kind: 'searchBrokenOff', minutes, subsections, checks: factsOf(thrown) }), search.dice);
  search.dice = search.dice.map((die): Die => ({ ...die, mark: die.mark ?? 'kept' }));
}

/** Searches for a watch or, [H] with `untilFound`, until a find or dusk. Tells whether the party has finished. */
export function search(game: Game, activity: Search): boolean {
  const { party, rules } = game;
  for (;;) {
    if (activity.left === 0) {
      const parties = activity.parties.map(({ pcs }) => ({ pcs }));
      Object.assign(activity, beginSearch(game, { parties, checks: activity.checks, untilFound: true }));
    }
    const began = party.clock;
    const thrown = spendTheWatch(game, activity);
    if (activity.left > 0) {
      breakOff(game, activity, thrown);
      return false;
    }
    if (rollSearches(game, activity, thrown) || !activity.untilFound) return true;
    // A watch begun in the small hours looks to the dusk of the day that it runs into.
    const dusk = nightfallOf(isNight(began, rules) ? party.clock : began, rules);
    if (party.clock + watchMinutes(rules) > dusk) return true;
    if (mustStop(game)) return false;
  }
}
