import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Labelled } from './Field';

export interface Option<T> {
  value: T;
  label: string;
}

interface Props<T> extends Labelled {
  value: T;
  options: readonly Option<T>[];
  onChange(value: T): void;
}

/** A few options side by side, one tap each. */
export function Choices<T>({ label, hint, hideLabel, value, options, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'unseen' : undefined}>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option.label}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}
