import { searchable } from '../../../core/common/words';
import type { NamedPage } from './pages';

/** What stands under one heading of a page. */
export interface Topic {
  page: NamedPage;
  heading: string;
  anchor?: string;
  /** Each paragraph, list item and table row, as plain text. */
  passages: string[];
}

export interface Hit {
  topic: Topic;
  /** The passage that answers best. */
  passage: string;
}

export function topicsOf(page: NamedPage): Topic[] {
  const topics: Topic[] = [{ page, heading: page.title, passages: [] }];
  const parsed = new DOMParser().parseFromString(page.html, 'text/html');
  for (const block of parsed.querySelectorAll('h2, h3, p, li, tbody tr, pre')) {
    const parts = block.matches('tr') ? [...block.children] : [block];
    const text = parts.map(({ textContent }) => textContent).join(': ');
    if (block.id) topics.push({ page, heading: text, anchor: block.id, passages: [] });
    else topics.at(-1)?.passages.push(text);
  }
  return topics;
}

/** Every word follows a space, so that a search can ask for the start of one. */
function spaced(text: string): string {
  return ` ${searchable(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
}

/** The topics in which each typed word begins some word. A match in a heading or at a passage's start comes first. */
export function searchHelp(topics: readonly Topic[], typed: string): Hit[] {
  const phrase = spaced(typed);
  const words = phrase.match(/ \S+/g) ?? [];
  const matches = (text: string): number => words.filter((word) => text.includes(word)).length;
  const score = (text: string): number =>
    matches(text) + Number(text.includes(phrase)) + (text.startsWith(phrase) ? 2 : 0);
  return topics
    .filter(
      ({ page, heading, passages }) => matches(spaced([page.title, heading, ...passages].join(' '))) === words.length,
    )
    .map((topic) => {
      const [passage = ''] = topic.passages.toSorted((a, b) => score(spaced(b)) - score(spaced(a)));
      return { topic, passage, rank: score(spaced(topic.heading)) + score(spaced(passage)) };
    })
    .sort((a, b) => b.rank - a.rank);
}
