import { cached } from '../common/cached';
import { firstLine } from '../common/markup';
import { searchable } from '../common/words';
import type { Reader } from '../engine/world';
import { labelIn, readLabel } from '../geometry/label-style';
import { inTitleOrder } from '../hexes/page-links';
import { excerptOf, findHexes, wordsOf } from '../map/hex-search';
import type { Hex } from '../records/hex';
import type { Page } from '../records/page';
import type { Table } from '../records/table';
import { allTables } from '../tables/tables';

/** A hex, a page or a table, as a list shows it. */
export interface Entry {
  kind: 'hex' | 'page' | 'table';
  /** A hex's label, a page's id or a table's name. */
  id: string;
  title: string;
  detail: string;
}

export const pageEntry = cached(
  ({ id, title, text }: Page): Entry => ({ kind: 'page', id, title, detail: firstLine(text) }),
);

export function hexEntry(world: Reader, { label, name, terrain }: Hex): Entry {
  const title = `${labelIn(world, label)} ${name}`.trim();
  return { kind: 'hex', id: label, title, detail: terrain ?? 'Blank' };
}

export function tableEntry({ name, die }: Table): Entry {
  return { kind: 'table', id: name, title: name, detail: die };
}

function passagesOf(record: Page | Table): string[] {
  return 'rows' in record ? record.rows.map(({ text }) => text) : record.text.split('\n');
}

const searchableTextOf = cached((record: Page | Table) =>
  searchable(['rows' in record ? record.name : record.title, ...passagesOf(record)].join('\n')),
);

function holds(record: Page | Table, words: string[]): boolean {
  const text = searchableTextOf(record);
  return words.every((word) => text.includes(word));
}

/**
 * The hexes, pages and tables that hold every word typed, with at most `most` of each kind. A typed label comes first,
 * then whatever has the words in its title. Matches in the middle of a word, as "eel" is in "wheel", come last.
 */
export function find(world: Reader, text: string, most: number): { entries: Entry[]; count: number } {
  const words = wordsOf(text);
  if (words.length === 0) return { entries: [], count: 0 };
  const hasWords = (title: string): boolean => words.every((word) => searchable(title).includes(word));

  function best<T extends Page | Table>(records: T[], titleOf: (it: T) => string, entryOf: (it: T) => Entry): Entry[] {
    return [...new Set([...records.filter((it) => hasWords(titleOf(it))), ...records])].slice(0, most).map((record) => {
      const entry = entryOf(record);
      const passage = passagesOf(record).find((it) => words.some((word) => searchable(it).includes(word)));
      return hasWords(entry.title) ? entry : { ...entry, detail: excerptOf([passage ?? ''], words) ?? entry.detail };
    });
  }

  const hexes = findHexes(world, text, most);
  const pages = inTitleOrder(world.all('page').filter((page) => holds(page, words)));
  const tables = allTables(world).filter((table) => !table.helper && holds(table, words));
  const entries = [
    ...best(pages, ({ title }) => title, pageEntry),
    ...hexes.matches.map(({ label, title, excerpt }): Entry => ({ kind: 'hex', id: label, title, detail: excerpt })),
    ...best(tables, ({ name }) => name, tableEntry),
  ];
  const label = readLabel(text, world.campaign.labelStyle);
  function rank({ kind, id, title, detail }: Entry): number {
    if (kind === 'hex' && id === label) return 0;
    if (hasWords(title)) return 1;
    return words.some((word) => ` ${searchable(detail)}`.includes(` ${word}`)) ? 2 : 3;
  }
  return { entries: entries.sort((a, b) => rank(a) - rank(b)), count: hexes.count + pages.length + tables.length };
}
