import { titleKey } from '../core/common/link-syntax';
import { openPart } from '../core/common/words';
import type { Reader } from '../core/engine/world';
import { readLabel } from '../core/geometry/label-style';
import type { IncomingPage } from '../core/hexes/incoming';
import { LONGEST_TITLE } from '../core/notebook/pages';
import { doubtful, quoted, type Remark } from './text/remarks';

/** A title holds nothing that would break a link to it, and does not read as a hex's label in any style. */
function allowedTitle(written: string): string {
  const words =
    openPart(written.slice(0, LONGEST_TITLE - 15).replace(/[[\]{}|]/g, ' ')).replace(/\s+/g, ' ') || 'Notes';
  return (readLabel(words, 'lettered') ?? readLabel(words, 'dashed')) ? `${words} notes` : words;
}

/** Gives each page a title of its own, and points out the pages that the notebook has already. */
export function settlePages(
  found: readonly IncomingPage[],
  world: Reader,
): { pages: IncomingPage[]; remarks: Remark[] } {
  const shared = new Set(world.all('page').flatMap((page) => (page.shared ? titleKey(page.title) : [])));
  const uses = new Map<string, number>();
  const remarks: Remark[] = [];
  const pages = found.map(({ title: written, paragraphs }) => {
    const stem = allowedTitle(written);
    let [title, count] = [stem, uses.get(titleKey(stem)) ?? 1];
    while (uses.has(titleKey(title))) title = `${stem} ${++count}`;
    uses.set(titleKey(title), 1).set(titleKey(stem), count);
    if (title !== written.trim()) remarks.push(doubtful(0, `The page ${quoted(written)} is titled ${quoted(title)}.`));
    if (shared.has(titleKey(title))) {
      remarks.push(
        doubtful(0, `${quoted(title)} is shared with the players. If the file changes it, it becomes private.`),
      );
    }
    return { title, paragraphs };
  });
  return { pages, remarks };
}
