import type { JSX } from 'preact';
import { Field, type Labelled } from '../../kit/Field';
import { TextArea } from '../../kit/TextArea';
import type { Request } from '../session/send';
import { useTyping } from './typing';

interface Props extends Labelled {
  value: string;
  command(text: string): Request | string;
  placeholder?: string;
  /** Makes it a box of at least so many lines. */
  lines?: number;
  type?: 'text' | 'time';
}

/** Saves as it is typed. Give it a `key` if it can come to stand for another record. */
export function TextField({ value, command, placeholder, lines, type, ...labelled }: Props): JSX.Element {
  const { text, error, ...events } = useTyping(value, command);
  const shared = { value: text, placeholder, ...events };
  return (
    <Field {...labelled} error={error}>
      {(control) =>
        lines ? (
          <TextArea
            {...control}
            {...shared}
            rows={lines}
            style={{ minHeight: `max(var(--tap), ${lines * 1.4 + 1.3}em)` }}
          />
        ) : type === 'time' ? (
          <input {...control} {...shared} type="time" />
        ) : (
          <input {...control} {...shared} autocomplete="off" />
        )
      }
    </Field>
  );
}
