import { refuse } from '../../core/common/refusal';
import { grouped } from '../../core/common/words';
import { columnOf, lettersOf } from '../../core/geometry/label-style';

// The workbook library has no limits, wants an address on every cell, does not say which numbers are percentages, and
// empties a cell whose formula failed. A workbook's XML is put right in those ways before the library reads it.

const MOST_CELLS = 10_000_000;
const MOST_SHEETS = 1000;
/** The numbers of the percentage formats that a workbook does not spell out. */
const BUILT_IN_PERCENT = ['9', '10'];

/** Matches an opening tag. Its groups are the whole name, the name without a prefix, the attributes and any text. */
function tags(names: string): RegExp {
  return new RegExp(`<((?:[^\\s<>:/]*:)?(${names}))(?=[\\s/>])([^>]*)>?([^<]*)`, 'g');
}

function attribute(attributes: string, name: string): string {
  return new RegExp(`\\s${name}\\s{0,9}=\\s{0,9}(["'])(.{0,200}?)\\1`).exec(attributes)?.[2] ?? '';
}

/** The text of each part. A sheet has an address on every cell, and a `%` after every percentage. */
export function preparedParts(parts: ReadonlyMap<string, Uint8Array>): Map<string, string> {
  const texts = new Map([...parts].map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]));
  if ((texts.get('xl/workbook.xml')?.match(tags('sheet'))?.length ?? 0) > MOST_SHEETS)
    refuse(`This workbook has more than ${grouped(MOST_SHEETS)} sheets, which is the limit.`);
  const percent = percentStyles([...texts.values()].find((xml) => tags('styleSheet').test(xml)) ?? '');
  let cells = 0;
  for (const [name, xml] of texts) {
    if (!tags('sheetData').test(xml)) continue;
    const sheet = preparedSheet(xml, percent);
    cells += sheet.cells;
    if (cells > MOST_CELLS) refuse(`This workbook spans more than ${grouped(MOST_CELLS)} cells, which is the limit.`);
    texts.set(name, sheet.xml);
  }
  return texts;
}

/** Whether each of the cells' styles shows a number as a percentage. */
function percentStyles(xml: string): boolean[] {
  const formats = new Set(BUILT_IN_PERCENT);
  for (const [, , , attributes = ''] of xml.matchAll(tags('numFmt'))) {
    // Quoted text and escapes are no part of the pattern.
    const code = attribute(attributes, 'formatCode').replace(/&quot;.*?&quot;|\\./g, '');
    if (code.includes('%')) formats.add(attribute(attributes, 'numFmtId'));
  }
  const styles = xml.slice(xml.search(tags('cellXfs'))).matchAll(tags('xf'));
  return [...styles].map(([, , , attributes = '']) => formats.has(attribute(attributes, 'numFmtId')));
}

/** `cells` counts the empty ones too, since the library fills in all of them up to the furthest value. */
function preparedSheet(source: string, percent: readonly boolean[]): { xml: string; cells: number } {
  let [row, column, usedRows, usedColumns, sign] = [0, 0, 0, 0, ''];
  const xml = source.replace(
    tags('row|c|v|is'),
    (whole, tag: string, name: string, attributes: string, text: string) => {
      if (name === 'v' || name === 'is') {
        [usedRows, usedColumns] = [row, Math.max(usedColumns, column)];
        return name === 'v' && text.trim() ? whole + sign : whole;
      }
      const [, letters = '', number = ''] = /^([A-Z]{0,3})(\d{1,7})$/.exec(attribute(attributes, 'r')) ?? [];
      const end = attributes.endsWith('/') ? '/>' : '>';
      if (name === 'row') [row, column] = [row + 1, 0];
      row = Math.max(row, Number(number));
      if (name === 'row') return `<${tag}${end}`;
      column = columnOf(letters) || column + 1;
      const [type, style] = [attribute(attributes, 't') || 'n', attribute(attributes, 's')];
      sign = type === 'n' && percent[Number(style)] ? '%' : '';
      return `<${tag} r="${lettersOf(column)}${row}" t="${type === 'e' ? 'str' : type}" s="${style}"${end}`;
    },
  );
  return { xml, cells: usedRows * usedColumns + row };
}
