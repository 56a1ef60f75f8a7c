import { titleKey } from '../common/link-syntax';
import type { Reader } from '../engine/world';
import type { HexLabel } from '../geometry/hex';
import { readLabel } from '../geometry/label-style';
import type { Page } from '../records/page';
import { labelForLink } from './restyled-links';

/** Where a link leads. It has neither if it names a page that does not exist. */
export interface Destination {
  page?: Page | undefined;
  hex?: HexLabel | undefined;
}

/** Follows the target of a link: to a page by its title, else to a hex, else to a page by a title that it once had. */
export function linkFollower(world: Reader): (target: string) => Destination {
  const pages = world.all('page');
  const titled = new Map(pages.map((page) => [titleKey(page.title), page]));
  const renamed = new Map(pages.flatMap((page) => (page.formerTitles ?? []).map((title) => [titleKey(title), page])));
  const followed = new Map<string, Destination>();

  function follow(target: string): Destination {
    const key = titleKey(target);
    const hex = titled.has(key) ? undefined : readLabel(target, world.campaign.labelStyle);
    const page = hex ? undefined : (titled.get(key) ?? renamed.get(key));
    // `[[Title#Heading]]` leads to the page as a whole.
    return hex || page || !target.includes('#') ? { hex, page } : follow(target.slice(0, target.lastIndexOf('#')));
  }

  return (target) => {
    const destination = followed.get(target) ?? follow(target);
    followed.set(target, destination);
    return destination;
  };
}

/** What goes between the brackets of a link to a hex. Where a page has that title, as "A1" may, it is the dotted label. */
export function linkTargets(world: Reader, style = world.campaign.labelStyle): (hex: HexLabel) => string {
  const titles = new Set(world.all('page').map(({ title }) => titleKey(title)));
  return (hex) => labelForLink(hex, titles.has(titleKey(labelForLink(hex, style))) ? 'dotted' : style);
}

export function inTitleOrder(pages: readonly Page[]): Page[] {
  return pages
    .map((page) => ({ page, key: titleKey(page.title).replace(/^the /, '') }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ page }) => page);
}
