import { cached } from '../common/cached';
import { linksIn } from '../common/link-syntax';
import { searchable } from '../common/words';
import type { Reader } from '../engine/world';
import { type HexLabel, inKeyOrder } from '../geometry/hex';
import { type Destination, inTitleOrder, linkFollower } from '../hexes/page-links';
import type { Hex } from '../records/hex';
import type { Page } from '../records/page';
import type { Table } from '../records/table';

function textsOf(record: Hex | Page | Table): string[] {
  if ('rows' in record) return record.rows.map(({ text }) => text);
  if ('title' in record) return [record.text];
  return [record.notes, ...record.features.flatMap(({ description, notes }) => [description, notes])];
}

const targetsOf = cached((record: Hex | Page | Table) =>
  textsOf(record).flatMap((text) => linksIn(text).map(({ target }) => target)),
);

/** Everything that links to a hex, or to the page with this id, but for that hex or page itself. */
export function backlinksTo(
  world: Reader,
  to: { hex: HexLabel } | { page: string },
): { pages: Page[]; hexes: Hex[]; tables: Table[] } {
  const follow = linkFollower(world);
  const isIt = ({ hex, page }: Destination): boolean => ('hex' in to ? hex === to.hex : page?.id === to.page);
  const links = (record: Hex | Page | Table): boolean => targetsOf(record).some((target) => isIt(follow(target)));
  return {
    pages: inTitleOrder(world.all('page').filter((page) => links(page) && !isIt({ page }))),
    hexes: inKeyOrder(world.all('hex').filter((hex) => links(hex) && !isIt({ hex: hex.label }))),
    tables: world.all('table').filter(links),
  };
}

/** Singular and plural come to the same stem: "wolf" and "wolves", "harpy" and "harpies", "bowman" and "bowmen". */
function stemsOf(text: string): string {
  const stems = (searchable(text).match(/[\p{L}\d]+/gu) ?? []).map((word) =>
    word
      .replace(/men$/, 'man')
      .replace(/(?<=..)(?:ies|ie|y)$/, 'i')
      .replace(/(?:ves?|fe)$/, 'f')
      .replace(/(?<=..[^s])s$/, '')
      .replace(/(?<=.[sxzho])e$/, ''),
  );
  return ` ${stems.join(' ')} `;
}

/**
 * The pages that a text links to, then those whose titles it holds as whole words, singular or plural and with or
 * without "The". Words that belong to a longer title count for that one alone: "giant eel" does not bring "Eel".
 */
export function pagesNamedIn(world: Reader, text: string): Page[] {
  const follow = linkFollower(world);
  const linked = linksIn(text).flatMap(({ target }) => follow(target).page ?? []);
  const held: Page[] = [];
  let stems = stemsOf(text);
  const titles = world.all('page').map((page) => ({ page, title: stemsOf(page.title.replace(/^the /i, '')) }));
  for (const { page, title } of titles.sort((a, b) => b.title.length - a.title.length)) {
    if (title.trim() === '' || !stems.includes(title)) continue;
    held.push(page);
    stems = stems.replaceAll(title, ' | ');
  }
  return [...new Set([...linked, ...held])];
}
