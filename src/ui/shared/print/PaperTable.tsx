import type { JSX } from 'preact';
import { saySpan } from '../../../core/dice/spans';
import type { Table } from '../../../core/records/table';

/** The room beside a worksheet's diagram, in letters. */
const LONGEST_TABLE = 560;
/** The letters that a row's number and the blank end of its last line take up. */
const ROW = 30;

/** Whether it can be set out in full without crowding the rest off the page. */
export function isShort({ rows }: Table): boolean {
  return rows.reduce((sum, { text }) => sum + text.length + ROW, 0) <= LONGEST_TABLE;
}

/** On paper a call to another table is its name, in italics. */
export function RowText({ text }: { text: string }): JSX.Element {
  return <>{text.split(/\{([^{}]+)\}/).map((part, index) => (index % 2 === 1 ? <i key={index}>{part}</i> : part))}</>;
}

export function PaperTable({ table }: { table: Table }): JSX.Element {
  return (
    <table class="paper-table">
      <caption>
        <b>{table.name}</b>, {table.die}
        {table.night && `; at night, ${table.night}`}
      </caption>
      <tbody>
        {table.rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{saySpan(row)}</th>
            <td>
              <RowText text={row.text} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
