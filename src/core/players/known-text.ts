import { replaceLinks } from '../common/link-syntax';
import { isInlineRoll } from '../common/markup';
import { openPart } from '../common/words';
import type { Reader } from '../engine/world';
import { writeLabel } from '../geometry/label-style';
import { inTitleOrder, linkFollower } from '../hexes/page-links';

export interface KnownPage {
  title: string;
  text: string;
}

/** What is left of a link that is too long to be one, was never closed, or was cut by "Referee:". */
const BROKEN_LINK = /\[\[.*?(?:\]\]|$)/gm;

/**
 * Gives the words of a text that the players may read: those before any "Referee:", with no link left in them. A link
 * becomes its own words, a hex's label or a shared page's title. A private page's title is private too, and so is that
 * of a missing page, which may be a private one that was deleted or is yet to be written.
 */
export function textForPlayers(world: Reader): (text: string) => string {
  const follow = linkFollower(world);
  return (text) =>
    replaceLinks(openPart(text), ({ target, words }, typed) => {
      if (words || isInlineRoll(typed)) return words ?? target;
      const { hex, page } = follow(target);
      return hex ? writeLabel(hex, world.campaign.labelStyle) : page?.shared ? openPart(page.title) : '…';
    }).replace(BROKEN_LINK, '…');
}

export function knownPages(world: Reader): KnownPage[] {
  const known = textForPlayers(world);
  const shared = inTitleOrder(world.all('page').filter((page) => page.shared));
  return shared.map(({ title, text }) => ({ title: known(title), text: known(text) }));
}
