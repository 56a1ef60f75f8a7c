import type { JSX } from 'preact';
import type { Option } from './Choices';
import { Field, type Labelled } from './Field';

interface Props<T> extends Labelled {
  value: T;
  error?: string | undefined;
  options: readonly Option<T>[];
  onChange(value: T): void;
}

export function Select<T>({ value, options, onChange, ...labelled }: Props<T>): JSX.Element {
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          value={String(value ?? '')}
          onChange={({ currentTarget }) => {
            const chosen = options[currentTarget.selectedIndex];
            if (chosen) onChange(chosen.value);
          }}
        >
          {options.map((option) => (
            <option key={option.value} value={String(option.value ?? '')}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
