import type { Campaign, LabelStyle } from '../records/campaign';
import { type Cell, cellOf, type HexLabel, labelOf, parseLabel, twoDigits } from './hex';

// A hex is always stored by column and row. A style changes only how that is written and read.
// Column 2, row 3 is 0203 when plain, 02.03 when dotted, 02-03 when dashed and B3 when lettered.
// Some printed maps count rows in twos, so that neighbouring columns interleave: column A has the even numbers
// in `twos-even` (A02, B03, A04), and the odd ones in `twos-odd` (A01, B02, A03).

export type { LabelStyle };

const LETTERED = /^([a-z]{1,3})[ .-]?(\d{1,6})$/i;
const DASHED = /^(-?\d{1,6})-(-?\d{1,6})$/;

export function isLettered(style: LabelStyle): boolean {
  return style === 'lettered' || style === 'twos-even' || style === 'twos-odd';
}

/** A is 1, and AA follows Z. */
export function lettersOf(col: number): string {
  return col < 1 ? '' : lettersOf(Math.floor((col - 1) / 26)) + String.fromCharCode(65 + ((col - 1) % 26));
}

export function columnOf(letters: string): number {
  return [...letters.toUpperCase()].reduce((col, letter) => col * 26 + letter.charCodeAt(0) - 64, 0);
}

/** What a map that counts in twos adds to twice the row. Its even columns sit half a hex lower. */
function rowOffset(col: number, style: LabelStyle): number {
  return (col % 2 === 0 ? 1 : 0) - (style === 'twos-odd' ? 1 : 0);
}

/** A hex that letters cannot name, such as one left of column A, keeps its plain label. */
export function writeLabel(label: HexLabel, style: LabelStyle = 'plain'): string {
  if (style === 'plain') return label;
  const { col, row } = cellOf(label);
  if (!isLettered(style)) return twoDigits(col) + (style === 'dotted' ? '.' : '-') + twoDigits(row);
  const number = style === 'lettered' ? row : 2 * row + rowOffset(col, style);
  const text = lettersOf(col) + (style === 'lettered' ? number : twoDigits(number));
  return number >= 0 && LETTERED.test(text) ? text : label;
}

/** A label as this campaign writes it. */
export function labelIn({ campaign }: { campaign: Campaign }, label: HexLabel): string {
  return writeLabel(label, campaign.labelStyle);
}

function cellIn(text: string, style: LabelStyle): Cell | undefined {
  const [, first, second] = (isLettered(style) ? LETTERED : DASHED).exec(text) ?? [];
  if (!first || !second) return undefined;
  if (style === 'dashed') return { col: Number(first) || 0, row: Number(second) || 0 };
  if (!isLettered(style)) return undefined;
  const col = columnOf(first);
  const row = style === 'lettered' ? Number(second) : (Number(second) - rowOffset(col, style)) / 2;
  return Number.isInteger(row) ? { col, row } : undefined;
}

/** Reads a label in the style, or else in any form that `parseLabel` reads. */
export function readLabel(text: string, style: LabelStyle = 'plain'): HexLabel | undefined {
  const cell = cellIn(text.trim(), style);
  return cell ? labelOf(cell) : parseLabel(text);
}
