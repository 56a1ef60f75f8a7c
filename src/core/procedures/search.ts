import { counted } from '../common/words';
import { oneOf } from '../dice/dice';
import { addFeature, discover, editHex, generateAny, hiddenIn } from '../encounters/features';
import type { Game } from '../engine/game';
import { pointIn, subsectionAt } from '../geometry/subsections';
import { type SearchParty, timesSearched } from '../hexes/searches';
import type { Hex, SearchTally } from '../records/hex';
import type { Die } from '../records/log';
import type { Underway } from '../records/party';
import type { Rules } from '../records/rules';
import { formatDuration, isNight, nightfallOf, watchMinutes } from '../time/clock';
import { isDue } from './advance-clock';
import { cameUp, expectEncounter, groundHere, hourlyCheck } from './checks';
import { hourByHour } from './explore';
import { checkedSplit, finds, post, searchSum, searchTotal, subsectionsIn, whose } from './search-parties';
import { markSplit } from './splits';

type Search = Underway<'search'>;

export interface SearchOrders {
  parties?: SearchParty[] | undefined;
  checks?: Rules['searchChecks'] | undefined;
  /** Whether the content of an unprepared hex turns out to be on the move. */
  moving?: boolean | undefined;
  untilFound?: boolean | undefined;
}

/** Posts the search parties, and settles where everything is for this watch. */
export function beginSearch(game: Game, orders: SearchOrders): Search {
  const { party, rules } = game;
  const { grid } = rules;
  const hex = editHex(game, party.hex);
  const split = checkedSplit(game, orders.parties, party.pcs);
  const movers = hiddenIn(hex).filter(({ moves }) => moves);

  // An unprepared hex takes lazybones' first three dice, in their order.
  const content = hex.prepared ? undefined : game.roll('Content', grid);
  const posted = post(game, split, timesSearched(hex, grid));
  const dice = posted.map(({ die }) => die);
  if (content) {
    const concealment = game.roll('Concealment', rules.concealmentDie);
    const tableDice: Die[] = [];
    const found = generateAny(game, hex, 'Hidden feature', tableDice);
    game.log({ kind: 'prep', title: `Rolled: ${found.name}`, dice: tableDice });
    const cs = concealment.face + rules.concealmentBonus;
    addFeature(game, hex, found, pointIn(content.face, grid, game), cs).moves = orders.moving ?? false;
    dice.unshift(content);
    dice.push(concealment);
  }
  for (const feature of movers) {
    const die = game.roll('Content', grid, `${feature.name} moves.`);
    feature.point = pointIn(die.face, grid, game);
    dice.push(die);
  }

  return {
    kind: 'search',
    minutes: watchMinutes(rules),
    left: watchMinutes(rules),
    grid,
    checks: orders.checks ?? rules.searchChecks,
    parties: posted.map(({ pcs, subsection }) => ({ pcs, subsection })),
    dice,
    untilFound: orders.untilFound,
  };
}

/** Tells whether the party has finished. */
export function search(game: Game, activity: Search): boolean {
  const { party, rules } = game;
  for (;;) {
    if (activity.left === 0) {
      const parties = activity.parties.map(({ pcs }) => ({ pcs }));
      Object.assign(activity, beginSearch(game, { parties, checks: activity.checks, untilFound: true }));
    }
    const byDay = !isNight(party.clock, rules);
    const began = party.clock;
    searchTheWatch(game, activity);
    // A watch begun in the small hours looks to the dusk of the day that it runs into.
    const dusk = nightfallOf(byDay ? began : party.clock, rules);
    if (activity.left > 0) {
      // An event holds what has happened. What is left to do is on the Continue button, which goes with Stop.
      const working = `After ${formatDuration(activity.minutes - activity.left)} in ${subsectionsIn(activity.parties)}.`;
      game.log({ kind: 'search', title: 'Search broken off', working, dice: activity.dice });
      activity.dice = activity.dice.map((die): Die => ({ ...die, mark: die.mark ?? 'kept' }));
      return false;
    }
    if (rollSearches(game, activity) || !activity.untilFound || party.clock + watchMinutes(rules) > dusk) return true;
    if (isDue(game)) return false;
  }
}

function searchTheWatch(game: Game, activity: Search): void {
  hourByHour(game, activity, 'search', () => {
    if (activity.checks === 'none' || (activity.checks === 'watch' && activity.left > 0)) return;
    const check = hourlyCheck(game, 'Check', groundHere(game).n);
    activity.dice.push(check);
    if (!cameUp(check)) return;
    const { pcs, subsection } = oneOf(game, activity.parties);
    const by = activity.parties.length > 1 ? `${counted(pcs, 'PC')} in subsection ${subsection}` : undefined;
    expectEncounter(game, { due: game.party.clock, by });
  });
}

/** Each search party rolls once, even where there is nothing. Tells whether anything was found. */
function rollSearches(game: Game, { parties, grid, dice }: Search): boolean {
  const hex = editHex(game, game.party.hex);
  const hidden = hiddenIn(hex);
  const rolls = parties.map(({ pcs, subsection }, index) => {
    const die = game.roll('Search', game.rules.searchDie, whose(parties, index));
    const there = hidden.filter(({ point }) => subsectionAt(point, grid) === subsection);
    markSearched(hex, { grid, subsection, pcs, astray: game.party.believed ? true : undefined });
    return {
      pcs,
      subsection,
      die,
      there,
      found: there.filter(({ concealment }) => finds(die.face + pcs, concealment)),
    };
  });
  markSplit(hex, grid, parties);

  const found = new Map(rolls.flatMap((roll) => roll.found.map((feature) => [feature, roll])));
  const sums = rolls.flatMap(({ pcs, subsection, die, there }) => {
    const missed = there.filter((feature) => !found.has(feature));
    if (there.length === 0) return `Subsection ${subsection} is empty: ${searchTotal(die.face, pcs)}.`;
    return missed.map(
      ({ name, concealment }) => `Subsection ${subsection} hides ${name}: ${searchSum(concealment, die.face, pcs)}.`,
    );
  });
  const checks = dice.filter(({ target }) => target !== undefined);
  const where = subsectionsIn(parties);
  const nothing = rolls.some(({ there }) => there.length > 0)
    ? 'Stays hidden'
    : hidden.length > 0
      ? 'Wrong spot'
      : 'Nothing here';
  game.log({
    kind: 'search',
    title: found.size > 0 ? `Searched ${where}` : nothing,
    working: [...sums, ...(checks.length > 0 && !checks.some(cameUp) ? ['All quiet.'] : [])].join(' '),
    dice: [...dice.filter((die) => !checks.includes(die)), ...rolls.map(({ die }) => die), ...checks],
    players: `Searched ${where}${found.size > 0 ? '' : ' and found nothing'}`,
  });
  for (const [feature, { die, pcs, subsection }] of found) {
    const sum = searchSum(feature.concealment, die.face, pcs);
    discover(game, feature, 'Found', parties.length > 1 ? `In subsection ${subsection}: ${sum}.` : `${sum}.`);
  }
  return found.size > 0;
}

function markSearched(hex: Hex, search: Omit<SearchTally, 'times'>): void {
  hex.searches ??= [];
  const like = hex.searches.find(
    ({ grid, subsection, pcs, astray }) =>
      grid === search.grid && subsection === search.subsection && pcs === search.pcs && astray === search.astray,
  );
  if (like) like.times++;
  else hex.searches.push({ ...search, times: 1 });
}
