import { Dices, Plus, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, listed } from '../../../core/common/words';
import type { TestRoll } from '../../../worker/queries/table';
import type { TableSheet } from '../../../worker/queries/table-editor';
import { Problem } from '../../kit/Field';
import { Page } from '../../kit/Page';
import { href } from '../../kit/route';
import { ask, useQuery } from '../../shared/session/ask';
import { act, messageOf } from '../../shared/session/send';
import { useRenames } from '../../shared/tables/renames';
import { AddRows } from './AddRows';
import { NotationField } from './NotationField';
import { Rows, type RowsShown } from './Rows';
import { TableActions } from './TableActions';
import { TableUses } from './TableUses';

function DieAndTest({ name, die, faults }: TableSheet): JSX.Element {
  const [rolled, setRolled] = useState<TestRoll | string>();
  const result = typeof rolled === 'object' ? rolled : undefined;
  return (
    <div class="panel stack">
      <div class="table-die">
        <NotationField
          label="Die"
          value={die}
          command={(typed) => ({ type: 'editTable', name, fields: { die: typed.trim() } })}
        />
        <button
          type="button"
          data-repeats
          onClick={async () => setRolled(await ask('testRoll', { name }).catch(messageOf))}
        >
          <Dices /> Test roll
        </button>
        {faults.length > 0 && (
          <button
            type="button"
            class="icon quiet table-never"
            aria-label="Show the faults"
            onClick={() => document.querySelector('.table-faults')?.scrollIntoView({ block: 'center' })}
          >
            <TriangleAlert />
          </button>
        )}
      </div>
      <div class="table-rolled" aria-live="polite">
        {result && (
          <>
            <p class="prose">{capitalised(result.text) || 'An empty row.'}</p>
            <small>
              Rolled {result.total}
              {result.nightVersions.length > 0 &&
                `. It is night, so this used ${listed(result.nightVersions.map((night) => `“${night}”`))}.`}
            </small>
          </>
        )}
      </div>
      {typeof rolled === 'string' && <Problem>{rolled}</Problem>}
    </div>
  );
}

/** They are listed below the rows, so that a fault that appears or goes never moves the field being typed in. */
function Faults({ faults, missing }: TableSheet): JSX.Element | null {
  if (faults.length === 0) return null;
  return (
    <section class="panel stack table-faults" aria-label="Faults">
      {faults.map((fault) => (
        <p key={fault}>
          <TriangleAlert /> {fault}
        </p>
      ))}
      {missing.length > 0 && (
        <div class="row">
          {missing.slice(0, 5).map((call) => (
            <a key={call} class="button" href={href('tables', call)}>
              <Plus /> Create “{call}”
            </a>
          ))}
        </div>
      )}
    </section>
  );
}

function Missing({ name }: { name: string }): JSX.Element {
  return (
    <div class="panel stack">
      <p>There is no table of this name yet.</p>
      <button type="button" class="primary" onClick={() => act({ type: 'addTable', name })}>
        <Plus /> Create it
      </button>
    </div>
  );
}

const ORIGINS: Record<TableSheet['origin'], string | undefined> = {
  own: undefined,
  edited: 'Your copy. It replaces the built-in table everywhere in this campaign.',
  'built-in': 'Built in. Change anything, and your copy replaces it in this campaign.',
};

const DRAWS = {
  list: 'The app repeats none of its rows until all have come up.',
  unique: 'The app skips the places that have come up or are on the map, until there are no others.',
};

export function TableEditor({ name }: { name: string }): JSX.Element {
  const [shown, setShown] = useState<RowsShown>({ search: '', from: 0, keep: undefined });
  const table = useQuery('tableSheet', { name, ...shown });
  useRenames('tables', name, table === undefined ? undefined : table !== null);
  return (
    <Page title={table?.name ?? name} parent={['tables']}>
      {table === null && <Missing name={name} />}
      {table && (
        <>
          {ORIGINS[table.origin] && <small>{ORIGINS[table.origin]}</small>}
          {table.draw && <small>{DRAWS[table.draw]}</small>}
          <DieAndTest {...table} />
          <Rows table={table} shown={shown} onShow={setShown} />
          <AddRows table={table} onAdded={() => setShown({ search: '', from: table.rowCount, keep: undefined })} />
          <Faults {...table} />
          {table.rowCount > 0 && (
            <div class="row">
              <button type="button" onClick={() => act({ type: 'spreadRows', name })}>
                Spread evenly over {table.die}
              </button>
              {table.misnumbered && (
                <button type="button" onClick={() => act({ type: 'spreadRows', name, fitDie: true })}>
                  Make it a d{table.rowCount}
                </button>
              )}
            </div>
          )}
          <TableUses table={table} />
          <TableActions table={table} />
        </>
      )}
    </Page>
  );
}
