import type { JSX } from 'preact';
import type { Table } from '../../core/records/table';
import { saySpan } from '../../core/table-check';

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
