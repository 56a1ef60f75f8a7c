import type { Span } from '../../core/dice/spans';
import { dieUpTo } from '../../core/tables/rows';
import { folded } from '../text/words';
import { withoutExponent } from './rolls';

const WEIGHT = /^(\d{1,6}(?:[.,]\d{1,15})?|[.,]\d{1,15}) ?%?$/;
const FRACTION = /^(\d{1,4}) ?(?:\/|[ -]in[ -]) ?([1-9]\d{0,3})$/i;
const LARGEST_DIE = 1_000_000;
/** What fractions of the usual dice, and decimals, are multiplied by to make them whole. */
const SCALES = [1, 10, 100, 4, 6, 8, 12, 20, 36, 120, 1000];

/** `5`, `12.5%`, `1/6` or `2 in 6`. */
export function weightIn(cell: string): number | undefined {
  if (cell.length > 24) return undefined;
  const text = withoutExponent(cell.normalize('NFKC').replace(/^[*_]+|[*_]+$/g, ''));
  const [, part, whole] = FRACTION.exec(text) ?? [];
  const [, number] = WEIGHT.exec(text) ?? [];
  return whole ? Number(part) / Number(whole) : number ? Number(number.replace(',', '.')) : undefined;
}

/** "50% Clear" or "Clear (50%)", as the percentage and the result. */
export function splitPercentage(text: string): [string, string] | undefined {
  const [leading, before] = /^[*_(]{0,2}(\d{1,3}(?:\.\d{1,3})? ?%)[*_)]{0,2}[\s:–—-]{1,4}/.exec(text) ?? [];
  if (leading && before) return [before, text.slice(leading.length)];
  const [trailing, after] = /[\s:,–—-]{1,4}\(?(\d{1,3}(?:\.\d{1,3})? ?%)\)?$/.exec(text) ?? [];
  return trailing && after ? [after, text.slice(0, -trailing.length)] : undefined;
}

export function isWeightHeader(header: string): boolean {
  const words = folded(header.slice(0, 40));
  const named = /^(?:relative )?(?:weight(?:s|ing)?|chances?|percent(?:age)?|probability|odds|frequency|likelihood)$/;
  return named.test(words) || (words === '' && header.includes('%'));
}

/** A die with a face for each share of the weights, and each weight's faces. Nothing if the die would be too large. */
export function facesFor(weights: readonly number[]): { die: string; spans: Span[] } | undefined {
  const isWhole = (scale: number): boolean =>
    weights.every((it) => Math.abs(it * scale - Math.round(it * scale)) < 1e-6);
  const scale = SCALES.find(isWhole) ?? 10_000;
  let sides = 0;
  const spans = weights.map((weight) => {
    const low = sides + 1;
    sides += Math.max(1, Math.round(weight * scale));
    return { low, high: sides };
  });
  return sides > LARGEST_DIE ? undefined : { die: dieUpTo(Math.max(1, sides)), spans };
}
