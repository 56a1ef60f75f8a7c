import { titleKey } from '../common/link-syntax';
import { refuse } from '../common/refusal';
import { openPart, tidied } from '../common/words';
import type { Game } from '../engine/game';
import type { Reader } from '../engine/world';
import { readLabel } from '../geometry/label-style';
import type { Page } from '../records/page';

export const LONGEST_TITLE = 100;

export function pageTitled(world: Reader, title: string): Page | undefined {
  const key = titleKey(title);
  return world.all('page').find((page) => titleKey(page.title) === key);
}

/** Why no page could have this title, if none could. */
export function titleFault(world: Reader, title: string): string | undefined {
  if (title.trim() === '') return 'A page needs a title.';
  if (title.length > LONGEST_TITLE) return `A title has at most ${LONGEST_TITLE} characters.`;
  if (/[[\]{}|]/.test(title)) return 'A title cannot hold [ ], { } or |, which would break the links to it.';
  if (openPart(title) !== title.trim()) return 'A title cannot hold “Referee:”, which starts a secret.';
  if (readLabel(title, world.campaign.labelStyle)) return `“${title}” reads as a hex’s label. Add a word to it.`;
  return undefined;
}

/** The title, tidied, unless it is impossible or belongs to a page other than `own`. */
export function freeTitle(world: Reader, typed: string, own?: string): string {
  const title = tidied(typed);
  const fault = titleFault(world, title);
  if (fault) refuse(fault);
  const taken = pageTitled(world, title);
  if (taken && taken.id !== own) refuse(`There is already a page titled “${taken.title}”.`);
  return title;
}

export function addPage(game: Game, title: string, text = ''): Page {
  const page = { id: game.newId(), title: freeTitle(game, title), text };
  game.put('page', page.id, page);
  return page;
}
