import type { ComponentChildren, JSX } from 'preact';
import type { TableGroup, TableLine } from '../../../worker/queries/table';
import { Field } from '../../kit/Field';

export function SearchBox(props: { label: string; value: string; onInput(text: string): void }): JSX.Element {
  return (
    <Field label={props.label} hideLabel>
      {(control) => (
        <input
          {...control}
          type="search"
          placeholder={props.label}
          autocomplete="off"
          value={props.value}
          onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
        />
      )}
    </Field>
  );
}

interface Props {
  groups: TableGroup[];
  search: string;
  children(table: TableLine): ComponentChildren;
}

/** The tables whose names have every word sought. With no search, helper tables are left out and built-in ones folded. */
export function TableGroups({ groups, search, children }: Props): JSX.Element {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = groups
    .map((group) => ({
      ...group,
      tables: group.tables.filter(({ name, helper }) =>
        words.length > 0 ? words.every((word) => name.toLowerCase().includes(word)) : !helper,
      ),
    }))
    .filter(({ tables }) => tables.length > 0);
  if (found.length === 0 && words.length > 0) return <p class="soft">No table has that in its name.</p>;
  return (
    <div class="table-groups">
      {found.map(({ name, own, tables }) => (
        <details key={name} open={own || words.length > 0}>
          <summary>
            {name} <small>{tables.length}</small>
          </summary>
          <div class="stack">{tables.map(children)}</div>
        </details>
      ))}
    </div>
  );
}
