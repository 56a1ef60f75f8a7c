import type { JSX } from 'preact';
import { sameName } from '../../../core/common/words';
import { Field, type Labelled } from '../../kit/Field';
import { useQuery } from '../session/ask';

interface Props extends Labelled {
  value: string | undefined;
  /** What choosing no table is called. */
  fallback: string;
  onChange(name: string | undefined): void;
}

export function TablePicker({ value, fallback, onChange, ...labelled }: Props): JSX.Element {
  const groups = useQuery('tableGroups', undefined);
  const chosen = groups?.flatMap(({ tables }) => tables).find(({ name }) => sameName(name, value ?? ''));
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          value={chosen?.name ?? value ?? ''}
          onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
        >
          <option value="">{fallback}</option>
          {value && !chosen && <option value={value}>{groups ? `${value} (missing)` : value}</option>}
          {groups?.map(({ name, tables }) => (
            <optgroup key={name} label={name}>
              {tables
                .filter((table) => !table.helper || table === chosen)
                .map((table) => (
                  <option key={table.name} value={table.name}>
                    {table.name}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}
