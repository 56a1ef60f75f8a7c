import { Copy, Pencil, RotateCcw, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSheet } from '../../../worker/queries/table-editor';
import { go } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { act } from '../../shared/session/send';
import { NameSheet } from '../../shared/tables/NameSheet';
import { leaveWhenDeleted, showRenamed } from '../../shared/tables/renames';
import { UseList } from './TableUses';

export function TableActions({ table }: { table: TableSheet }): JSX.Element {
  const { name, origin, useCount } = table;
  const [sheet, setSheet] = useState<'rename' | 'copy' | 'delete'>();
  const onClose = (): void => setSheet(undefined);

  function remove(): void {
    leaveWhenDeleted('tables', name);
    act({ type: 'deleteTable', name, anyway: sheet === 'delete' });
  }

  return (
    <div class="row">
      {origin === 'own' && (
        <button type="button" onClick={() => setSheet('rename')}>
          <Pencil /> Rename
        </button>
      )}
      <button type="button" onClick={() => setSheet('copy')}>
        <Copy /> Copy
      </button>
      {origin === 'edited' && (
        <button type="button" class="danger" onClick={() => act({ type: 'deleteTable', name })}>
          <RotateCcw /> Reset to built-in
        </button>
      )}
      {origin === 'own' && (
        <button type="button" class="danger" onClick={() => (useCount > 0 ? setSheet('delete') : remove())}>
          <Trash2 /> Delete
        </button>
      )}
      {sheet === 'rename' && (
        <NameSheet
          title="Rename the table"
          action="Save the name"
          initial={name}
          hint="It will still be rolled wherever it is now."
          command={(to) => ({ type: 'renameTable', name, to })}
          onDone={(to) => showRenamed('tables', name, to)}
          onClose={onClose}
        />
      )}
      {sheet === 'copy' && (
        <NameSheet
          title="Copy the table"
          action="Create"
          initial={`${name} 2`}
          command={(copy) => ({ type: 'addTable', name: copy, copying: name })}
          onDone={(copy) => go('tables', copy)}
          onClose={onClose}
        />
      )}
      {sheet === 'delete' && (
        <Sheet
          title={`“${name}” is in use`}
          onClose={onClose}
          footer={
            <button type="button" class="danger" onClick={remove}>
              <Trash2 /> Delete it anyway
            </button>
          }
        >
          <UseList table={table} />
          <small>Places will go back to their standard table. A row that calls it will say “no such table”.</small>
        </Sheet>
      )}
    </div>
  );
}
