export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c" */
export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** Ends the text with a full stop, unless it has an ending already. */
export function sentence(text: string): string {
  return /[.!?…]["'”’)]?$/.test(text) ? text : `${text}.`;
}

export function toTenths(value: number): string {
  return String(Math.round(value * 10) / 10);
}

/** Case, accents and the style of an apostrophe make no difference to a search. */
export function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase();
}

/** A typed name, with single spaces between its words and none round them. */
export function tidied(name: string): string {
  return name.trim().replace(/\s+/g, ' ');
}

export function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/** "10,000". Written out because the first use of `Intl` costs a phone tens of milliseconds. */
export function grouped(count: number): string {
  return String(count).replace(/^\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "Referee:" in any case, and as Markdown leaves it: "**Referee**:". */
const SECRET_MARK = /[*_]{0,3}(?<![\p{L}\d])(?:for the )?referee[*_]{0,3} ?[:：][*_]{0,3}/iu;

/** Takes off the dash, comma or bracket that led on to words which have been cut. */
export function withoutStub(text: string): string {
  return text.replace(/(?<![\s,;:([{“‘/|·•–—-])[\s,;:([{“‘/|·•–—-]+$/, '');
}

/** Whatever follows "Referee:" is not for the players. */
export function splitSecret(text: string): { seen: string; notes: string } {
  // The whole pattern is slow to compile, and most texts have no secret.
  const [before = '', ...secrets] = /referee/i.test(text) ? text.split(SECRET_MARK) : [text];
  if (secrets.length === 0) return { seen: before.trim(), notes: '' };
  const notes = secrets.map((secret) => secret.trim()).join(' ');
  const bracketed = /[([]$/.test(before.trimEnd());
  return {
    seen: withoutStub(before).trim(),
    notes: capitalised(bracketed ? notes.replace(/[)\]]/, '') : notes).trim(),
  };
}

/** Where the first "Referee:" starts, or the text's length if it has none. */
export function secretStart(text: string): number {
  return SECRET_MARK.exec(text)?.index ?? text.length;
}

/** The part of a text that the players may read. */
export function openPart(text: string): string {
  return splitSecret(text).seen;
}

/** "a, b, c and 12 more" */
export function someOf(names: readonly string[], most = 6): string {
  return listed(names.length > most + 1 ? [...names.slice(0, most), `${grouped(names.length - most)} more`] : names);
}
