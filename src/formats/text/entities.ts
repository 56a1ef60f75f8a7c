import { characterEntitiesHtml4 } from 'character-entities-html4';

export const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,7});/gi;

/** Editors write HTML 4's names, and numbers for anything else. XML adds `&apos;`. */
const NAMED = new Map(Object.entries({ ...characterEntitiesHtml4, apos: "'" }));

/** Turns `&amp;`, `&eacute;` and `&#8212;` into their characters. A worker has no DOM to do it. */
export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity) => {
    const name = entity.slice(1, -1);
    if (!name.startsWith('#')) return NAMED.get(name) ?? entity;
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

export function asEntity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

/** The words of a piece of HTML, with a line for each of its paragraphs. */
export function withoutHtml(html: string): string {
  const text = html
    .replace(/<(script|style)\b[^<]*<\/\1>/gi, '')
    .replace(/<br\s?\/?>|<\/(?:p|div|li|tr|h\d)>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  const lines = decodeEntities(text).split('\n');
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}
