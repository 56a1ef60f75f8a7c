// A spreadsheet takes the range 1-2, or the label 08-01, for a date. These are the two numbers that were typed.

export interface TypedNumbers {
  month: number;
  /** The day or, for a number too large to be one, the last two digits of the year. */
  other: number;
  /** It is written as `08-Jan`, which is how spreadsheets show a date where the day is typed first. */
  paddedDay: boolean;
}

/** How each month starts in English, German, French, Spanish, Italian and Portuguese. */
const MONTHS = [
  /^(?:jan|ene|gen)/,
  /^(?:feb|f[eé]v)/,
  /^(?:m[aä]r|mrz)/,
  /^a[pbv]r/,
  /^ma[yig]/,
  /^(?:jun|juin|giu)/,
  /^(?:jul|juil|lug)/,
  /^(?:aug|ago|ao[uû])/,
  /^se[pt]/,
  /^(?:o[ck]t|out|ott)/,
  /^nov/,
  /^(?:d[eé]c|dez|dic)/,
];

const DAY_FIRST = /^(\d\d?)(?:-|\. ?| )(\p{L}{3,4})\.?(?:[- ]\d{2,4})?$/u;
const MONTH_FIRST = /^(\p{L}{3,4})\.?[- ](\d\d?)$/u;
const ISO = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T]00:00(?::00)?)?$/;
const NUMERIC = /^(\d\d?)[/.](\d\d?)[/.](?:19|20)?\d\d$/;

export function numbersInDate(cell: string): TypedNumbers | undefined {
  if (cell.length > 20) return undefined;
  const [, year, month, day] = (ISO.exec(cell) ?? []).map(Number);
  if (year && month && day) return { month, other: day === 1 && year < 2000 ? year % 100 : day, paddedDay: false };
  const [, first, second] = (NUMERIC.exec(cell) ?? []).map(Number);
  if (first && second) return { month: first, other: second, paddedDay: false };

  const dayFirst = DAY_FIRST.exec(cell)?.slice(1);
  const [digits, name = ''] = dayFirst ?? MONTH_FIRST.exec(cell)?.slice(1).reverse() ?? [];
  const index = digits ? MONTHS.findIndex((start) => start.test(name.toLowerCase())) : -1;
  if (index < 0) return undefined;
  return { month: index + 1, other: Number(digits), paddedDay: dayFirst !== undefined && cell.startsWith('0') };
}
