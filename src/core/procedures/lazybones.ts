import { concealmentScore, finds, searchTotal } from '../dice/concealment';
import type { Game } from '../engine/game';
import { subsectionsOf } from '../geometry/subsections';
import type { SearchParty } from '../hexes/searches';
import type { FactsOf, SearchRoll } from '../records/facts';
import type { Die } from '../records/log';
import { sayLazybones } from '../wording/lazybones';
import { checkedSplit, chooseSubsections, rollSearchDie } from './search-parties';
import { editTray, trayPcs } from './tray';

export interface LazybonesRoll {
  parties?: SearchParty[] | undefined;
  /** Forget the last hex, and roll all four dice. */
  newHex?: boolean;
}

function outcomeOf(content: number, concealment: number, searches: SearchRoll[]): FactsOf<'lazybones'>['outcome'] {
  // [R] If the first and second dice do not match, the PCs are in the wrong spot.
  const there = searches.filter(({ subsection }) => subsection === content);
  if (there.length === 0) return 'wrongSpot';
  // [R] If the third is higher than the fourth, the content stays hidden.
  return there.some(({ total }) => finds(total, concealment)) ? 'found' : 'staysHidden';
}

function kept(die: Die): Die {
  return { ...die, mark: 'kept' };
}

/** [R] The article's "Lazybones / No Prep Method": four dice. The tray remembers them, and the map is never touched. */
export function rollLazybones(game: Game, { parties, newHex }: LazybonesRoll): string {
  const { rules } = game;
  const tray = editTray(game);
  const split = checkedSplit(game, parties ?? tray.split?.map((pcs) => ({ pcs })), trayPcs(game));
  // [H] The same hex is searched again until its content is found.
  const earlier = tray.hex && !newHex && !tray.hex.found && tray.hex.grid === rules.grid ? tray.hex : undefined;
  const tried = earlier?.tried ?? subsectionsOf(rules.grid).map(() => 0);

  // [R] The first die is the subsection that the content is in. It is kept for further searches, unless the content moves.
  const content = earlier && !tray.moving ? kept(earlier.content) : game.roll('Content', rules.grid);
  // [R] The second is the subsection that they search.
  const searchers = chooseSubsections(game, split, tried);
  // [R] The third is the Concealment Score. [H] It is kept too.
  const concealment = earlier ? kept(earlier.concealment) : game.roll('Concealment', rules.concealmentDie);
  // [R] The fourth is their search roll.
  const rolls = searchers.map((each, index) => ({ ...each, search: rollSearchDie(game, split, index) }));

  // [R] The last two are compared as they lie or, usually, as d6+3 against d6 + the PCs.
  const score = tray.plain ? concealment.face : concealmentScore(concealment.face, rules);
  const searches = rolls.map(({ subsection, pcs, search: { face } }) => {
    return { subsection, pcs, face, total: tray.plain ? face : searchTotal(face, pcs) };
  });
  const outcome = outcomeOf(content.face, score, searches);

  for (const { subsection } of searches) tried[subsection - 1] = (tried[subsection - 1] ?? 0) + 1;
  const attempt = (earlier?.searches ?? 0) + 1;
  tray.hex = { grid: rules.grid, content, concealment, searches: attempt, tried, found: outcome === 'found' };
  game.log(
    sayLazybones({
      kind: 'lazybones',
      outcome,
      content: content.face,
      concealment: { face: concealment.face, score },
      searches,
      attempt,
      tried: subsectionsOf(rules.grid).filter((subsection) => tried[subsection - 1]),
    }),
    [content, ...rolls.map(({ die }) => die), concealment, ...rolls.map(({ search }) => search)],
  );
  return 'Lazybones';
}
