export interface Span {
  low: number;
  high: number;
}

/** "7", "1–4" */
export function saySpan({ low, high }: Span): string {
  return low === high ? String(low) : `${low}${high < 0 ? ' to ' : '–'}${high}`;
}

const RANGE = /^([-−]?\d{1,7})(?:\s*(?:[-\u2010-\u2015\u2212]|to)\s*([-−]?\d{1,7}))?$/;

/** Reads "7", "1-4" or "91–00". */
export function readSpan(typed: string): Span | undefined {
  const [, first, last = first] = RANGE.exec(typed.trim()) ?? [];
  if (first === undefined || last === undefined) return undefined;
  const number = (digits: string): number => (digits === '00' ? 100 : Number(digits.replace('−', '-')));
  return { low: number(first), high: number(last) };
}
