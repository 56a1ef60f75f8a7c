/** What part of the items pass, from 0 to 1. */
export function share<T>(items: readonly T[], passes: (item: T, index: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(passes).length / items.length;
}

/** Lower case, without accents or punctuation: for comparing words as a reader would. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** The same for two ways of typing one name. */
export function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=.)\.$/, '');
}

/** The header of a column that is for the referee alone. */
export function isSecretHeader(header: string): boolean {
  return /\b(?:secrets?|[gd] ?ms?|referees?)\b/.test(
    folded(header.slice(0, 100).replace(/(?<=[GD]M)(?=[A-Z][a-z])/, ' ')),
  );
}
