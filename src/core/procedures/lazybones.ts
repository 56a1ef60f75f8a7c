import { listed } from '../common/words';
import type { Game } from '../engine/game';
import { subsectionsOf } from '../geometry/subsections';
import type { SearchParty } from '../hexes/searches';
import type { Die } from '../records/log';
import { checkedSplit, finds, post, searchSum, subsectionsIn, whose } from './search-parties';
import { editTray, trayPcs } from './tray';

export interface LazybonesRoll {
  parties?: SearchParty[] | undefined;
  /** Forget the last hex, and roll all four dice. */
  newHex?: boolean;
}

/** The four dice alone. What they say is kept in the tray, so the map is never touched. */
export function rollLazybones(game: Game, { parties, newHex }: LazybonesRoll): string {
  const { rules } = game;
  const tray = editTray(game);
  const split = checkedSplit(game, parties ?? tray.split?.map((pcs) => ({ pcs })), trayPcs(game));
  const last = tray.hex;
  const kept = last && !newHex && !last.found && last.grid === rules.grid ? last : undefined;
  const tried = kept?.tried ?? subsectionsOf(rules.grid).map(() => 0);

  const content: Die = kept && !tray.moving ? { ...kept.content, mark: 'kept' } : game.roll('Content', rules.grid);
  const posted = post(game, split, tried);
  const concealment: Die = kept
    ? { ...kept.concealment, mark: 'kept' }
    : game.roll('Concealment', rules.concealmentDie);
  const searches = posted.map((searchers, index) => ({
    ...searchers,
    search: game.roll('Search', rules.searchDie, whose(split, index)),
  }));

  const cs = concealment.face + (tray.plain ? 0 : rules.concealmentBonus);
  const there = searches.filter(({ subsection }) => subsection === content.face);
  const found = there.some(({ search, pcs }) => finds(search.face + (tray.plain ? 0 : pcs), cs));
  const sums = there.map(({ search, pcs }) =>
    tray.plain ? `Plain dice: ${cs} against ${search.face}` : searchSum(cs, search.face, pcs),
  );

  for (const { subsection } of posted) tried[subsection - 1] = (tried[subsection - 1] ?? 0) + 1;
  const number = (kept?.searches ?? 0) + 1;
  tray.hex = { grid: rules.grid, content, concealment, searches: number, tried, found };

  const where = subsectionsIn(posted);
  game.log({
    kind: 'lazybones',
    title: found ? 'Found' : there.length > 0 ? 'Stays hidden' : 'Wrong spot',
    text: `Search ${number} of this hex. Tried ${listed(subsectionsOf(rules.grid).filter((it) => tried[it - 1]))}.`,
    working: there.length > 0 ? `${sums.join('; ')}.` : `It is in ${content.face}.`,
    dice: [content, ...posted.map(({ die }) => die), concealment, ...searches.map(({ search }) => search)],
    players: `Searched ${where} and found ${found ? 'something' : 'nothing'}`,
    found,
  });
  return 'Lazybones';
}
