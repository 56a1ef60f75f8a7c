import { signal } from '@preact/signals';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { LinkRow, Page } from '../../kit/Page';
import type { ScreenProps } from '../../kit/route';
import { go, href } from '../../kit/route';
import { useQuery } from '../../shared/session/ask';
import { NameSheet } from '../../shared/tables/NameSheet';
import { SearchBox, TableGroups } from '../../shared/tables/TableSearch';
import { Generators } from './Generators';
import { TableEditor } from './TableEditor';
import '../../shared/tables/tables.css';

/** Kept, so that the referee comes back from a table to the same list. */
const search = signal('');

function TableList(): JSX.Element {
  const groups = useQuery('tableGroups', undefined) ?? [];
  const [naming, setNaming] = useState(false);
  return (
    <Page title="Tables" parent={['campaign']}>
      <Generators />
      <div class="inline table-tools">
        <SearchBox label="Find a table" value={search.value} onInput={(text) => (search.value = text)} />
        <button type="button" class="primary" onClick={() => setNaming(true)}>
          <Plus /> New table
        </button>
      </div>
      <TableGroups groups={groups} search={search.value}>
        {({ name, die, rows, edited }) => (
          <LinkRow
            key={name}
            to={href('tables', name)}
            title={name}
            hint={`${die} · ${counted(rows, 'row')}${edited ? ' · replaces the built-in one' : ''}`}
          />
        )}
      </TableGroups>
      {naming && (
        <NameSheet
          title="New table"
          action="Create"
          command={(name) => ({ type: 'addTable', name })}
          onDone={(name) => go('tables', name)}
          onClose={() => setNaming(false)}
        />
      )}
    </Page>
  );
}

export function TablesScreen({ path: [name] }: ScreenProps): JSX.Element {
  return name === undefined ? <TableList /> : <TableEditor name={name} />;
}
