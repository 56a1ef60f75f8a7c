import { type HexLabel, labelOf, parseLabel } from '../../core/geometry/hex';
import { share } from '../text/guessing';

export interface KeyLabel {
  label: HexLabel;
  doubt?: string;
}

/** A label in a cell. A spreadsheet drops leading zeros, so they are put back. */
export function labelIn(cell: string): HexLabel | undefined {
  if (cell.length > 30) return undefined;
  const bare = cell
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/^(?:hex\s*)?[#'=[("*]*|[\])"*]+$/gi, '')
    .trim();
  // Two labels in one cell are not column 201, row 202.
  if (/^\d{4}\s*,\s*\d{4}$/.test(bare)) return undefined;
  return parseLabel(/^\d{1,3}$/.test(bare) ? bare.padStart(4, '0') : bare);
}

export function labelAt(x: string, y: string): HexLabel | undefined {
  const [col, row] = [x, y].map((cell) => /^-?\d{1,6}(?=(?:[.,]0+)?$)/.exec(cell.replace('−', '-'))?.[0]);
  return col && row ? labelOf({ col: Number(col) || 0, row: Number(row) || 0 }) : undefined;
}

/** Reads one column's labels. What a spreadsheet did to them as numbers shows only in the column as a whole. */
export function labelReader(column: readonly string[]): (cell: string) => KeyLabel | undefined {
  const numbers = column.filter((cell) => /^\d/.test(cell));
  const decimals =
    share(numbers, (cell) => /^\d+[.,]0+$/.test(cell)) === 1 && numbers.some((cell) => /^\d{3}/.test(cell));
  const plain = share(numbers, (cell) => /^\d+$/.test(cell)) >= 0.5;
  const padded = numbers.some((cell) => /\.\d\d/.test(cell));
  const zeros = numbers.some((cell) => /^0\d{3}$/.test(cell));
  const longRows = numbers.some((cell) => /^\d+\.\d{3}$/.test(cell));
  const dashed = share(numbers, (cell) => /^\d\d[-\u2010-\u2015]\d\d$/.test(cell)) === 1;
  return (cell) => {
    const thousands = plain && /^\d[,.'’\s]\d{3}$/.test(cell);
    const label = labelIn(decimals ? cell.replace(/[.,]0+$/, '') : thousands ? cell.replace(/\D/, '') : cell);
    if (!label) return undefined;
    if (thousands) return { label, doubt: `${cell} is read as ${label}, with a spreadsheet’s thousands mark.` };
    if (dashed && /^\d/.test(cell)) {
      return { label, doubt: `${cell} is read as a row below zero. If the dash only separates, make it a full stop.` };
    }
    if (zeros && cell.length < 3)
      return { label, doubt: `${cell} is read as ${label}, though other labels have their zeros.` };
    const cut = !decimals && (/^[1-9]\d*\.[1-9]$/.test(cell) || (longRows && /^[1-9]\d{2,}\.[1-9]\d$/.test(cell)));
    const doubt = `${cell} is read as ${label}. If a spreadsheet dropped a final 0, format the column as text.`;
    return cut && padded ? { label, doubt } : { label };
  };
}
