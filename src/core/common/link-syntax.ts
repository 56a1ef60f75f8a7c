import { searchable, tidied } from './words';

/** `[[Title]]`, `[[0902]]`, or either with the words to show after a bar: `[[0902|the ford]]`. */
export const LINK = /\[\[([^[\]|\n]{1,200})(?:\|([^[\]\n]{0,200}))?\]\]/g;

export interface Link {
  target: string;
  /** The words to show in place of the target's name. */
  words: string | undefined;
}

export function linksIn(text: string): Link[] {
  if (!text.includes('[[')) return [];
  return [...text.matchAll(LINK)].map(([, target = '', words]) => linkOf(target, words));
}

export function linkOf(target: string, words: string | undefined): Link {
  return { target: target.trim(), words: words?.trim() || undefined };
}

export function replaceLinks(text: string, replace: (link: Link, typed: string) => string): string {
  return text.replace(LINK, (typed, target: string, words?: string) => replace(linkOf(target, words), typed));
}

export function withoutLinks(text: string): string {
  return replaceLinks(text, ({ target, words }) => words ?? target);
}

/** Two titles are the same whatever their case, accents and spacing. */
export function titleKey(title: string): string {
  return tidied(searchable(title));
}
