import { Check, ChevronLeft, ChevronRight, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grouped } from '../../../core/common/words';
import { readSpan, saySpan } from '../../../core/dice/spans';
import type { ShownRow, TableSheet } from '../../../worker/queries/table-editor';
import { TextField } from '../../shared/forms/TextField';
import { act } from '../../shared/session/send';
import { SearchBox } from '../../shared/tables/TableSearch';
import { sayChance } from './chance';
import { InsertCall } from './InsertCall';
import { NotationField } from './NotationField';

/** Which rows are shown, and which is open for editing. */
export interface RowsShown {
  search: string;
  from: number;
  keep: number | undefined;
}

/** With no more rows than this, they are quicker to read than to search. */
const FEW_ROWS = 20;

function Chance({ row: { chance, never } }: { row: ShownRow }): JSX.Element {
  return never ? (
    <small class="table-never">never</small>
  ) : (
    <small>{chance === undefined ? '' : sayChance(chance)}</small>
  );
}

function OpenRow({ name, row, onClose }: { name: string; row: ShownRow; onClose(): void }): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const { index } = row;
  useLayoutEffect(() => {
    const box = panel.current?.querySelector('textarea');
    box?.focus();
    box?.setSelectionRange(box.value.length, box.value.length);
  }, []);

  function close(): void {
    const item = panel.current?.parentElement;
    onClose();
    requestAnimationFrame(() => item?.querySelector('button')?.focus());
  }

  async function remove(): Promise<void> {
    onClose();
    await act({ type: 'removeRow', name, index });
  }

  return (
    <div class="table-open stack" ref={panel}>
      <div class="table-open-head">
        <NotationField
          label="On a roll of"
          value={saySpan(row)}
          command={(typed) => {
            const fields = readSpan(typed);
            return fields ? { type: 'editRow', name, index, fields } : 'Type a number, or a range such as 1-3.';
          }}
        />
        <Chance row={row} />
      </div>
      <TextField
        label="What comes up"
        lines={2}
        value={row.text}
        command={(text) => ({ type: 'editRow', name, index, fields: { text } })}
      />
      <div class="row">
        <button type="button" class="icon danger" aria-label="Remove this row" onClick={remove}>
          <Trash2 />
        </button>
        <InsertCall within={panel} />
        <button type="button" class="primary" onClick={close}>
          <Check /> Done
        </button>
      </div>
    </div>
  );
}

function RowText({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(\{[^{}]+\})/);
  return <span>{text.trim() ? parts.map((part, at) => (at % 2 ? <em key={at}>{part}</em> : part)) : '(empty)'}</span>;
}

interface Props {
  table: TableSheet;
  shown: RowsShown;
  onShow(shown: RowsShown): void;
}

function Pages({ table: { from, pageSize, matching, rows }, shown, onShow }: Props): JSX.Element {
  const turn = (by: number): void => onShow({ ...shown, from: from + by * pageSize, keep: undefined });
  return (
    <div class="table-pages">
      <button
        type="button"
        class="icon"
        data-repeats
        aria-label="Earlier rows"
        disabled={from === 0}
        onClick={() => turn(-1)}
      >
        <ChevronLeft />
      </button>
      <small>{`${grouped(from + 1)}–${grouped(from + rows.length)} of ${grouped(matching)}`}</small>
      <button
        type="button"
        class="icon"
        data-repeats
        aria-label="Later rows"
        disabled={from + pageSize >= matching}
        onClick={() => turn(1)}
      >
        <ChevronRight />
      </button>
    </div>
  );
}

export function Rows(props: Props): JSX.Element | null {
  const { table, shown, onShow } = props;
  if (table.rowCount === 0) return null;
  return (
    <>
      {(table.rowCount > FEW_ROWS || shown.search) && (
        <SearchBox
          label="Find a word or a number"
          value={shown.search}
          onInput={(search) => onShow({ search, from: 0, keep: undefined })}
        />
      )}
      {table.matching > table.pageSize && <Pages {...props} />}
      {table.matching === 0 ? (
        <p class="soft">No row has that.</p>
      ) : (
        <ol class="table-rows" aria-label="Rows">
          {table.rows.map((row) => (
            <li key={row.index}>
              {row.index === shown.keep ? (
                <OpenRow name={table.name} row={row} onClose={() => onShow({ ...shown, keep: undefined })} />
              ) : (
                <button
                  type="button"
                  class="table-row"
                  style={{ '--chance': `${(row.chance ?? 0) * 100}%` }}
                  onClick={() => onShow({ ...shown, keep: row.index })}
                >
                  <span class="unseen">Row</span> <b>{saySpan(row)}</b> <RowText text={row.text} /> <Chance row={row} />
                </button>
              )}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
