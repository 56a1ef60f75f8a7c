import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableGroup } from '../../../worker/queries/table';
import { Sheet } from '../../kit/Sheet';
import { useQuery } from '../session/ask';
import { SearchBox, TableGroups } from './TableSearch';
import './tables.css';

interface Props {
  title: string;
  /** Listed after the campaign's own tables. */
  extra?: TableGroup;
  onChoose(name: string): void;
  onClose(): void;
}

export function ChooseTable({ title, extra, onChoose, onClose }: Props): JSX.Element {
  const groups = useQuery('tableGroups', undefined) ?? [];
  const [search, setSearch] = useState('');
  const listed = [...groups.filter(({ own }) => own), ...(extra ? [extra] : []), ...groups.filter(({ own }) => !own)];
  return (
    <Sheet title={title} onClose={onClose}>
      <SearchBox label="Find a table" value={search} onInput={setSearch} />
      <div class="table-choice">
        <TableGroups groups={listed} search={search}>
          {({ name, die }) => (
            <button
              key={name}
              type="button"
              class="quiet"
              onClick={() => {
                onClose();
                onChoose(name);
              }}
            >
              {name} <small>{die}</small>
            </button>
          )}
        </TableGroups>
      </div>
    </Sheet>
  );
}
