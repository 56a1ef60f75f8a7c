import type { Game } from '../engine/game';
import { required } from '../engine/world';
import { linkTargets } from '../hexes/page-links';
import { addPage } from '../notebook/pages';
import { renamePage } from '../notebook/renaming';
import { keepRumour, makeRumour } from '../notebook/rumours';
import type { Die } from '../records/log';
import { sayHeard, sayRumour } from '../wording/rumour';

export const notebookCommands = {
  addPage(game: Game, { title, text }: { title: string; text?: string }): string {
    return `adding ${addPage(game, title, text).title}`;
  },

  editPage(game: Game, { id, text }: { id: string; text: string }): string {
    const page = game.edit('page', id);
    page.text = text;
    return `editing ${page.title}`;
  },

  renamePage(game: Game, { id, title }: { id: string; title: string }): string {
    const page = required(game, 'page', id);
    const name = `renaming ${page.title}`;
    renamePage(game, page, title);
    return name;
  },

  sharePage(game: Game, { id, shared }: { id: string; shared: boolean }): string {
    const page = game.edit('page', id);
    page.shared = shared || undefined;
    return shared ? `sharing ${page.title}` : `making ${page.title} private`;
  },

  /** Links to the page stay as they were typed, and offer to make it again. */
  deletePage(game: Game, { id }: { id: string }): string {
    const { title } = required(game, 'page', id);
    game.remove('page', id);
    return `deleting ${title}`;
  },

  /** The players get it in writing only if the page of rumours is shared. */
  hearRumour(game: Game): string {
    const dice: Die[] = [];
    const words = sayRumour(makeRumour(game, dice), game, linkTargets(game));
    keepRumour(game, words);
    game.log(sayHeard(words), dice);
    return 'hearing a rumour';
  },
};
