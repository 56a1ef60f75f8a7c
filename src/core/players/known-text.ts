import { replaceLinks, withoutLinks } from '../common/link-syntax';
import { isInlineRoll } from '../common/markup';
import { openPart } from '../common/words';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { writeLabel } from '../geometry/label-style';
import { inTitleOrder, linkFollower } from '../hexes/page-links';
import type { Page } from '../records/page';
import { hexAnchor } from '../wording/handout';

export interface KnownPage {
  /** What a link in a handout calls it. */
  anchor: string;
  title: string;
  text: string;
}

/** What is left of a link that is too long to be one, was never closed, or was cut by "Referee:". */
const BROKEN_LINK = /\[\[.*?(?:\]\]|$)/gm;

/** No text has this character, so it can stand on each side of a sound link while the broken ones are taken out. */
const KEPT = '\uffff';

/** A link within a handout, or the words alone if a link cannot hold them. */
export function knownLink(anchor: string, words: string): string {
  return /^[^[\]\n]{1,200}$/.test(words) ? `[[${anchor}|${words}]]` : words;
}

function sharedPages(world: Reader): Page[] {
  return inTitleOrder(world.all('page').filter((page) => page.shared));
}

/**
 * Gives the words of a text that the players may read: those before any "Referee:". A link becomes its own words, a
 * hex's label or a shared page's title. A private page's title is private too, and so is that of a missing page, which
 * may be a private one that was deleted or is yet to be written.
 *
 * Given the hexes on the players' map, it leaves a `knownLink` for each link to one of those or to a shared page.
 */
export function textForPlayers(world: Reader, mapped?: ReadonlySet<HexLabel>): (text: string) => string {
  const follow = linkFollower(world);
  const anchors = new Map(mapped && sharedPages(world).map(({ id }, index) => [id, `page-${index}`]));
  return (text) =>
    replaceLinks(openPart(text).replaceAll(KEPT, ''), ({ target, words }, typed) => {
      if (isInlineRoll(typed)) return words ?? target;
      const { hex, page } = follow(target);
      const name = hex ? writeLabel(hex, world.campaign.labelStyle) : page?.shared ? openPart(page.title) : '…';
      const anchor = hex ? mapped?.has(hex) && hexAnchor(hex) : page && anchors.get(page.id);
      return anchor ? `${KEPT}${anchor}|${words ?? name}${KEPT}` : (words ?? name);
    })
      .replace(BROKEN_LINK, '…')
      .replace(/\uffff([^|]*)\|([^\uffff]*)\uffff/g, (_, anchor: string, words: string) => knownLink(anchor, words));
}

export function knownPages(world: Reader, known: (text: string) => string): KnownPage[] {
  return sharedPages(world).map(({ title, text }, index) => ({
    anchor: `page-${index}`,
    title: withoutLinks(known(title)),
    text: known(text),
  }));
}
