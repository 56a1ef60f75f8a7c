import { Braces } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useState } from 'preact/hooks';
import type { TableGroup } from '../../../worker/queries/table';
import { ChooseTable } from '../../shared/tables/ChooseTable';

const BY_HEX: TableGroup = {
  name: 'Whatever suits the hex',
  own: true,
  tables: [
    { name: 'local creatures', die: 'by terrain', rows: 0, edited: false },
    { name: 'Faction', die: 'the local one', rows: 0, edited: false },
    { name: 'Special', die: 'by wildness', rows: 0, edited: false },
  ],
};

/** Types `{Name}` at the cursor of the box inside `within`. */
export function InsertCall({ within }: { within: RefObject<HTMLElement | null> }): JSX.Element {
  const [choosing, setChoosing] = useState(false);

  function insert(name: string): void {
    const box = within.current?.querySelector('textarea');
    if (!box) return;
    const space = /[^\s(]$/.test(box.value.slice(0, box.selectionStart)) ? ' ' : '';
    box.setRangeText(`${space}{${name}}`, box.selectionStart, box.selectionEnd, 'end');
    box.dispatchEvent(new Event('input'));
    // The sheet hands the focus back to this button as it closes.
    requestAnimationFrame(() => box.focus());
  }

  return (
    <>
      <button type="button" onClick={() => setChoosing(true)}>
        <Braces /> Call a table
      </button>
      {choosing && (
        <ChooseTable title="Call a table" extra={BY_HEX} onChoose={insert} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
