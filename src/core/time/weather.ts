const NUMBER = String.raw`(?<number>\d{1,2}(?:[.,]\d{1,2})?)`;
/** A dash is a minus only where it cannot be punctuation: "Sleet – 2 MP" and "Sleet-2 MP" are not. */
const SIGN = String.raw`(?<sign>[+−]\s?|(?<![\p{L}\d])[-–]|(?<=\()[-–]\s)`;
const WORD = '(?<word>extra|more|less|fewer)';

/** The ways of writing a change of MP, the plainest first. */
const WRITTEN = [
  String.raw`${NUMBER}\s?MP\s${WORD}\b`,
  String.raw`${NUMBER}\s${WORD}\sMP\b`,
  String.raw`\b${WORD}\s${NUMBER}\s?MP\b`,
  String.raw`${SIGN}${NUMBER}\s?MP\b`,
  String.raw`\bMP:?\s?(?<sign>[+−]\s?|[-–])${NUMBER}`,
  String.raw`\D[-–—:(]\s?${NUMBER}\s?MP\s*(?:[).;]|$)`,
];

/** [H] A line of weather changes every hex's MP by saying so: "Sleet (+1 MP)", "MP +1", "2 MP extra". */
export function mpIn(text: string): number {
  // The patterns are slow to compile, and most weather says nothing of MP.
  const matches = /MP/i.test(text) ? WRITTEN.map((way) => new RegExp(way, 'iu').exec(text)?.groups) : [];
  const { number = '0', sign = '+', word = '' } = matches.find(Boolean) ?? {};
  const mp = Number(number.replace(',', '.'));
  return mp > 0 && (!sign.startsWith('+') || /less|fewer/i.test(word)) ? -mp : mp;
}
