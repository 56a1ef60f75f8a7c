const NAMED = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    minus: '−',
    times: '×',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    frac12: '½',
    szlig: 'ß',
    aelig: 'æ',
    oslash: 'ø',
  }),
);

const ACCENTS = new Map(
  Object.entries({ grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, ring: 0x30a, cedil: 0x327 }),
);

export const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,7});/gi;

/** Turns `&amp;`, `&eacute;` and `&#8212;` into their characters. A worker has no DOM to do it. */
export function decodeEntities(text: string): string {
  return text.replace(ENTITY, (entity) => {
    const name = entity.slice(1, -1);
    const accent = ACCENTS.get(name.slice(1));
    if (accent) return (name.charAt(0) + String.fromCharCode(accent)).normalize();
    if (!name.startsWith('#')) return NAMED.get(name) ?? entity;
    const code = Number(`0${name.slice(1)}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

export function asEntity(character: string): string {
  return `&#${character.codePointAt(0)};`;
}
