import type { HexLabel } from '../../core/geometry/hex';
import { inTitleOrder, linkFollower } from '../../core/hexes/page-links';
import { type Entry, find, hexEntry, pageEntry, tableEntry } from '../../core/notebook/find';
import { backlinksTo, pagesNamedIn } from '../../core/notebook/links';
import { type Suggestion, suggestLinks } from '../../core/notebook/suggestions';
import type { Page } from '../../core/records/page';
import type { Context } from '../campaign/context';

const MOST_FOUND = 20;
const MOST_BACKLINKS = 50;
const MOST_ON_A_CARD = 3;

/** What a link leads to. */
export interface LinkEnd {
  kind: 'hex' | 'page';
  id: string;
  name: string;
}

export const notebookQueries = {
  pageList({ world }: Context): (Entry & { shared: boolean })[] {
    return inTitleOrder(world.all('page')).map((page) => ({ ...pageEntry(page), shared: page.shared === true }));
  },

  allPages({ world }: Context): Page[] {
    return inTitleOrder(world.all('page'));
  },

  /** It is `null` if there is no such page, which a screen can tell from an answer that has yet to come. */
  page({ world }: Context, which: { id: string } | { title: string }): Page | null {
    return ('id' in which ? world.get('page', which.id) : linkFollower(world)(which.title).page) ?? null;
  },

  /** A target that names a missing page ends in `null`. */
  linkEnds({ world }: Context, { targets }: { targets: string[] }): Map<string, LinkEnd | null> {
    const follow = linkFollower(world);
    function endOf(target: string): LinkEnd | null {
      const { page, hex } = follow(target);
      if (!hex) return page ? { kind: 'page', id: page.id, name: page.title } : null;
      return { kind: 'hex', id: hex, name: world.get('hex', hex)?.name.trim() ?? '' };
    }
    return new Map(targets.map((target) => [target, endOf(target)]));
  },

  backlinks({ world }: Context, to: { hex: HexLabel } | { page: string }): { entries: Entry[]; count: number } {
    const { pages, hexes, tables } = backlinksTo(world, to);
    const entries = [
      ...pages.slice(0, MOST_BACKLINKS).map(pageEntry),
      ...hexes.slice(0, MOST_BACKLINKS).map((hex) => hexEntry(world, hex)),
      ...tables.slice(0, MOST_BACKLINKS).map(tableEntry),
    ];
    return { entries, count: pages.length + hexes.length + tables.length };
  },

  pagesNamed({ world }: Context, { text }: { text: string }): Entry[] {
    return pagesNamedIn(world, text).slice(0, MOST_ON_A_CARD).map(pageEntry);
  },

  linkSuggestions({ world }: Context, { typed }: { typed: string }): Suggestion[] {
    return suggestLinks(world, typed);
  },

  find({ world }: Context, { text }: { text: string }): { entries: Entry[]; count: number } {
    return find(world, text, MOST_FOUND);
  },
};
