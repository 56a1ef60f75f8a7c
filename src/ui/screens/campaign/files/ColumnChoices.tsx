import type { JSX } from 'preact';
import type { ColumnPreview } from '../../../../formats/preview';
import type { Option } from '../../../kit/Choices';
import { Select } from '../../../kit/Select';

interface Props<R> {
  columns: readonly ColumnPreview<R>[];
  chosen: R[] | undefined;
  options: readonly Option<R>[];
  /** The roles that several columns can have. A column that loses any other role takes the first of these. */
  repeatable: readonly [R, ...R[]];
  /** Only one column can have any of these. */
  alternatives?: readonly R[];
  onChange(roles: R[]): void;
}

/** What each column of a key or a table is read as. */
export function ColumnChoices<R>({
  columns,
  chosen,
  options,
  repeatable,
  alternatives = [],
  onChange,
}: Props<R>): JSX.Element {
  const roles = chosen ?? columns.map(({ role }) => role);

  function give(index: number, role: R): void {
    const displaced = repeatable.includes(role) ? [] : alternatives.includes(role) ? alternatives : [role];
    onChange(roles.map((had, at) => (at === index ? role : displaced.includes(had) ? repeatable[0] : had)));
  }

  return (
    <div class="columns">
      {columns.map(
        ({ header, example, role }, index) =>
          (header || example) && (
            <Select
              key={index}
              label={header ? `“${header}”` : `Column ${index + 1}`}
              hint={example}
              value={roles[index] ?? role}
              options={options}
              onChange={(given) => give(index, given)}
            />
          ),
      )}
    </div>
  );
}
