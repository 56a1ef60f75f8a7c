import { type HexLabel, labelOf } from '../../core/geometry/hex';
import { columnOf, isLettered, type LabelStyle, readLabel } from '../../core/geometry/label-style';
import { numbersInDate } from '../text/dates';
import { share } from '../text/words';

/** How a file's labels are read. The last two are set only if a spreadsheet may have changed the labels. */
export interface LabelReading {
  style: LabelStyle;
  /** 1.1 is 01.10, not 01.01. */
  zerosDropped?: boolean | undefined;
  /** 8 January was typed as 08-01, not 01-08. */
  dayFirst?: boolean | undefined;
}

export type LabelReader = (cell: string) => { label: HexLabel; doubt?: string } | undefined;

const LETTERED = /^([a-z]{1,2})[ .-]?(\d{1,3})$/i;
const DASHED = /^-?\d{1,6}--?\d{1,6}$/;
const DOTTED = /^\d\d?(?:\.\d|[.,]\d\d)$/;
/** As a spreadsheet writes a number: no zero in front, and none at the end. */
const SHORT_DECIMAL = /^(?:0|[1-9]\d?)[.,][1-9]$/;

/** Without the word "Hex", or the marks that people put around a label. */
function bare(cell: string): string {
  if (cell.length > 30) return '';
  if (/^\d+$/.test(cell)) return cell;
  return cell
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/^(?:hex[\s:_-](?=\w)|hex\s*)?[#'=[("*]*|[\])"*]+$/gi, '')
    .trim()
    .replace(/(?<=\d) - (?=\d)/, '-');
}

/** A spreadsheet drops leading zeros, so they are put back. */
function labelIn(text: string, style: LabelStyle): HexLabel | undefined {
  // Two labels in one cell are not column 201, row 202.
  if (/^\d{4}\s*,\s*\d{4}$/.test(text)) return undefined;
  return readLabel(/^\d{1,3}$/.test(text) ? text.padStart(4, '0') : text, style);
}

/** Whether the cell is a label in any style. */
export function couldBeLabel(cell: string): boolean {
  const text = bare(cell);
  return Boolean(LETTERED.test(text) || labelIn(text, 'dashed') || numbersInDate(text));
}

/** Whether cells such as 01-05 are labels. The ranges of a table run upward, and each starts where the last ended. */
export function areDashedLabels(cells: readonly string[]): boolean {
  const pairs = cells.flatMap((cell) => (DASHED.test(bare(cell)) ? [bare(cell).split('-').map(Number)] : []));
  const followsOn = share(pairs, ([low], at) => low === (pairs[at - 1]?.[1] ?? Number.NaN) + 1);
  const inOneColumn = pairs.some(
    ([col, row = 0], at) => col === row || (col === pairs[at - 1]?.[0] && row !== pairs[at - 1]?.[1]),
  );
  const runsDown = pairs.some(([col = 0, row = 0]) => row > 0 && row < col);
  return pairs.length > cells.length * 0.8 && followsOn < 0.3 && (inOneColumn || runsDown);
}

export function labelAt(x: string, y: string): HexLabel | undefined {
  const [col, row] = [x, y].map((cell) => /^-?\d{1,6}(?=(?:[.,]0+)?$)/.exec(cell.replace('−', '-'))?.[0]);
  return col && row ? labelOf({ col: Number(col) || 0, row: Number(row) || 0 }) : undefined;
}

/** On a map that counts rows in twos, each column has only even numbers or only odd ones, by turns. */
function letteredStyle(labels: readonly string[], present: LabelStyle): LabelStyle {
  const cells = [...new Set(labels)].map((label) => {
    const [, letters = '', digits = ''] = LETTERED.exec(label) ?? [];
    return { col: columnOf(letters), digits };
  });
  const odd = share(cells, ({ col, digits }) => (col + Number(digits)) % 2 === 1);
  const twos = odd === 1 ? 'twos-even' : odd === 0 ? 'twos-odd' : undefined;
  if (!twos || isLettered(present)) return twos === present ? twos : 'lettered';
  const sharesColumn = new Set(cells.map(({ col }) => col)).size < cells.length;
  const padded = cells.some(({ digits }) => digits.startsWith('0'));
  return sharesColumn && cells.length >= (padded ? 3 : 6) ? twos : 'lettered';
}

/** The style shows only in the labels as a whole. `present` is the campaign's. */
export function guessLabels(cells: readonly string[], present: LabelStyle): LabelReading {
  // 08.-01 reads the same in every style, so it says nothing of this one.
  const labels = cells.filter((cell) => couldBeLabel(cell) && !/^-.*\.|\.-/.test(bare(cell))).map(bare);
  const dates = labels.flatMap((label) => numbersInDate(label) ?? []);
  const matching = (pattern: RegExp): string[] => labels.filter((label) => pattern.test(label));
  const [lettered, dashed] = [matching(LETTERED), matching(DASHED)];
  const dayFirst = dates.length > 0 ? dates.some(({ paddedDay }) => paddedDay) : undefined;
  // A lettered key has to write the hexes left of column A, or above row 0, in numbers.
  const numbered = labels.length - lettered.length - matching(/^00|-/).length;
  if (lettered.length > 0 && (isLettered(present) || lettered.length >= numbered)) {
    return { style: letteredStyle(lettered, present) };
  }

  // In a key that has both 08-01 and 0801, the dash is a minus.
  const undashed = new Set(matching(/^\d+$/).map((label) => label.padStart(4, '0')));
  const repeated = dashed.some((label) => undashed.has(label.replace('-', '')));
  const separated = dashed.filter((label) => !label.startsWith('-')).length + dates.length;
  if (!repeated && separated * 2 > labels.length) return { style: 'dashed', dayFirst };

  const asNumbers = matching(/^0\d[.,]|[.,]\d0$/).length === 0 && matching(/[.,]\d\d$/).length > 0;
  const short = asNumbers && matching(SHORT_DECIMAL).length > 0;
  const zerosDropped = short ? matching(/[.,]0\d$/).length > 0 || matching(/[.,][3-9]$/).length === 0 : undefined;
  return { style: matching(DOTTED).length * 2 > labels.length ? 'dotted' : 'plain', zerosDropped, dayFirst };
}

export function labelReader(cells: readonly string[], { style, zerosDropped, dayFirst }: LabelReading): LabelReader {
  const numbers = cells.filter((cell) => /^\d/.test(cell));
  const wholeAsDecimals =
    share(numbers, (cell) => /^\d+[.,]0+$/.test(cell)) === 1 && numbers.some((cell) => /^\d{3}/.test(cell));
  const mostlyWhole = share(numbers, (cell) => /^\d+$/.test(cell)) >= 0.5 && style === 'plain';
  const padded = numbers.some((cell) => /^0\d{3}$/.test(cell));

  /** What was typed, and why that is in doubt. */
  function typed(text: string): [string, string?] {
    const date = numbersInDate(text);
    if (date) {
      const [col, row] = dayFirst && date.other <= 31 ? [date.other, date.month] : [date.month, date.other];
      return [`${col}.${style === 'dashed' ? '' : '-'}${row}`, 'which a spreadsheet made a date'];
    }
    if (wholeAsDecimals) return [text.replace(/[.,]0+$/, '')];
    if (mostlyWhole && /^\d[,.'’\s]\d{3}$/.test(text))
      return [text.replace(/\D/, ''), 'with a spreadsheet’s thousands mark'];
    if (zerosDropped && SHORT_DECIMAL.test(text)) return [`${text}0`, 'whose last zero a spreadsheet dropped'];
    if (style === 'dotted' && /^\d\d?$/.test(text)) return [`${text}.00`, 'whose zeros a spreadsheet dropped'];
    return padded && text.length < 3 ? [text, 'though other labels have their zeros'] : [text];
  }

  return (cell) => {
    const [text, why] = typed(bare(cell));
    const label = labelIn(text, style);
    if (!label) return undefined;
    return why ? { label, doubt: `${cell} is read as ${label}, ${why}.` } : { label };
  };
}
