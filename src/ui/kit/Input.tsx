import type { JSX } from 'preact';
import { Field, type Labelled } from './Field';

interface Props extends Labelled {
  value: string;
  onInput(text: string): void;
  error?: string | undefined;
  placeholder?: string | undefined;
  inputMode?: 'text' | 'numeric' | 'decimal' | undefined;
  autocapitalize?: 'off';
}

/** A labelled line of text, which the caller holds and saves. */
export function Input({ label, hint, hideLabel, error, onInput, ...attributes }: Props): JSX.Element {
  return (
    <Field {...{ label, hint, hideLabel, error }}>
      {(control) => (
        <input
          {...control}
          {...attributes}
          autocomplete="off"
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      )}
    </Field>
  );
}
