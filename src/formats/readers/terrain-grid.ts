import { columnOf } from '../../core/geometry/label-style';
import { emptyHex, type FoundMap } from '../map/found-map';
import type { LabelReader } from '../map/key-labels';
import { dieIn, isNever } from '../tables/rolls';
import { checkHexCount, quoted, quotedRow, type Remark, skipped } from '../text/remarks';
import type { Row } from '../text/sheet';
import { nearestLand } from '../text/terrain-words';
import { share } from '../text/words';
import type { Reader } from './reader';

interface Grid {
  /** The index of the row that numbers the columns. */
  header: number;
  /** The index of the column that numbers the rows. */
  side: number;
}

const NUMBER = /^-?\d{1,6}$/;
const LETTERS = /^[a-z]{1,2}$/i;

/** A map as a grid of terrain words, with column numbers or letters across and row numbers down. */
export const terrainGrid: Reader = {
  name: 'A grid of terrains',
  fit({ isSheet, firstRows }) {
    const grid = isSheet && gridIn(firstRows);
    if (!grid) return 0;
    const cells = firstRows
      .slice(grid.header + 1, grid.header + 20)
      .flatMap(({ cells }) => cells.slice(grid.side + 1, 200));
    const lands = share(cells.filter(Boolean), nearestLand);
    return lands >= 0.5 ? 0.95 : 0.2 + lands;
  },
  read(input) {
    const { rows, remarks } = input.sheet();
    const { header, side } = gridIn(rows) ?? { header: 0, side: 0 };
    const across = rows[header]?.cells.map(whole) ?? [];
    const skippedRows: Remark[] = [];
    const entries: { written: string; terrain: string; line: number }[] = [];
    for (const [index, { line, cells }] of rows.entries()) {
      const row = whole(cells[side] ?? '');
      if (index === header) continue;
      if (index < header || !NUMBER.test(row)) {
        skippedRows.push(skipped(line, `${quotedRow(cells)} is not a numbered row of the grid.`));
        continue;
      }
      cells.forEach((terrain, at) => {
        const col = across[at] ?? '';
        if (at === side || isNever(terrain)) return;
        if (at < side || !col) skippedRows.push(skipped(line, `${quoted(terrain)} is under no column number.`));
        else
          checkHexCount(entries.push({ written: LETTERS.test(col) ? col + row : plainLabel(col, row), terrain, line }));
      });
    }
    const read = (readLabel: LabelReader): FoundMap => ({
      hexes: entries.flatMap(({ written, terrain, line }) => {
        const label = readLabel(written)?.label;
        if (!label) skippedRows.push(skipped(line, `${quoted(written)} is not a hex label.`));
        return label ? { ...emptyHex(label, line), terrain } : [];
      }),
      paths: [],
      remarks: skippedRows,
    });
    return { key: { labels: entries.map(({ written }) => written), read }, remarks };
  },
};

/** A spreadsheet may write 3 as 3.0. */
function whole(cell: string): string {
  return cell.normalize('NFKC').replace(/[.,]0{1,9}$/, '');
}

/** Column and row in the form that no style reads another way. */
function plainLabel(col: string, row: string): string {
  const short = [col, row].every((digits) => /^\d\d?$/.test(digits));
  return [col, row].map((digits) => digits.padStart(2, '0')).join(short ? '' : '.');
}

function gridIn(rows: readonly Row[]): Grid | undefined {
  for (const [header, { cells }] of rows.slice(0, 10).entries()) {
    // The first row may have a misprint in place of its number.
    const next = rows.slice(header + 1, header + 4).map((row) => row.cells.map(whole));
    const below = next.find((row) => NUMBER.test(row.find(Boolean) ?? '')) ?? [];
    const side = below.findIndex(Boolean);
    const corner = cells[side] ?? '';
    const numbers = cells
      .slice(side + 1)
      .filter(Boolean)
      .map(whole)
      .map((cell) => (LETTERS.test(cell) ? columnOf(cell) : NUMBER.test(cell) ? Number(cell) : Number.NaN));
    const counts = numbers.length > 1 && numbers.every((number, at) => number === (numbers[0] ?? 0) + at);
    if (counts && NUMBER.test(below[side] ?? '') && !dieIn(corner)) return { header, side };
  }
  return undefined;
}
