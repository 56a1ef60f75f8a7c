import type { JSX } from 'preact';
import { Field } from '../../kit/Field';
import { useTyping } from '../../shared/forms/typing';
import type { Request } from '../../shared/session/send';

interface Props {
  label: string;
  value: string;
  command(text: string): Request | string;
}

/** A field for a die or a range. It saves as it is typed, but a refused "9-1" does not leave "9" saved. */
export function NotationField({ label, value, command }: Props): JSX.Element {
  const { text, error, ...events } = useTyping(value, command, true);
  return (
    <Field label={label} error={error}>
      {(control) => <input {...control} {...events} value={text} autocomplete="off" autocapitalize="none" />}
    </Field>
  );
}
