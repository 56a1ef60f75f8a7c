export const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;

let decodeHtml: ((text: string) => string) | undefined;

/** The table of entities is large, so it is loaded only for a text that has one. Call this before reading the text. */
export async function loadEntitiesFor(text: string): Promise<void> {
  if (text.search(ENTITY) < 0) return;
  const { decodeHTMLStrict } = await import('entities/decode');
  decodeHtml = decodeHTMLStrict;
}

/** Turns `&amp;`, `&eacute;` and `&#8212;` into their characters. A worker has no DOM to do it. */
export function decodeEntities(text: string): string {
  return decodeHtml?.(text) ?? text;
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
