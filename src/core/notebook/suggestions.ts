import { cached } from '../common/cached';
import { titleKey } from '../common/link-syntax';
import { hexAt } from '../encounters/features';
import type { Reader } from '../engine/world';
import { readLabel, writeLabel } from '../geometry/label-style';
import { inTitleOrder, linkTargets } from '../hexes/page-links';
import type { Hex } from '../records/hex';
import { type Entry, hexEntry, pageEntry } from './find';
import { titleFault } from './pages';

const MOST_SUGGESTIONS = 6;

/** `target` goes between the brackets. */
export type Suggestion = Entry & { target: string };

const nameKeyOf = cached(({ name }: Hex) => titleKey(name));

/** What `[[` and these letters may be meant to link to, likeliest first. A page that is yet to be made comes last. */
export function suggestLinks(world: Reader, typed: string): Suggestion[] {
  const { labelStyle } = world.campaign;
  const key = titleKey(typed);
  const label = readLabel(typed, labelStyle);
  // These are the matches of the whole name, of the start of a word, and of any other part.
  const ranks: (() => Suggestion)[][] = [[], [], []];
  function offer(name: string, suggestion: () => Suggestion): void {
    if (name.includes(key)) ranks[name === key ? 0 : ` ${name}`.includes(` ${key}`) ? 1 : 2]?.push(suggestion);
  }
  const targetOf = linkTargets(world);
  const toHex = (hex: Hex) => (): Suggestion => ({ ...hexEntry(world, hex), target: targetOf(hex.label) });

  if (label) offer(key, toHex(hexAt(world, label)));
  for (const page of inTitleOrder(world.all('page'))) {
    offer(titleKey(page.title), () => ({ ...pageEntry(page), target: page.title }));
  }
  const mayBeLabel = /\d/.test(key);
  for (const hex of world.all('hex')) {
    if (hex.label === label) continue;
    if (mayBeLabel && writeLabel(hex.label, labelStyle).toLowerCase().startsWith(key)) ranks[1]?.push(toHex(hex));
    else if (hex.name) offer(nameKeyOf(hex), toHex(hex));
  }

  const found = ranks
    .flat()
    .slice(0, MOST_SUGGESTIONS)
    .map((suggestion) => suggestion());
  if (ranks[0]?.length || titleFault(world, typed)) return found;
  const title = typed.trim();
  return [...found, { kind: 'page', id: '', title, detail: 'A page to make later', target: title }];
}
