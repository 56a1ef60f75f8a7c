import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { Field, type Labelled } from '../../kit/Field';
import type { Request } from '../session/send';
import { useTyping } from './typing';

interface Props extends Labelled {
  value: number | undefined;
  /** The worker judges the number, and its refusal is shown beside the field. */
  command(value: number): Request | string;
  /** What an empty field means. Without this it is an error. */
  cleared?: Request;
  placeholder?: string;
  /** Adds − and + buttons. */
  steps?: boolean;
  /** The − button stops at this number. */
  least?: number;
}

/** A number as people type it: "1,000", "1,5" and "−2" included. */
export function readNumber(typed: string): number | undefined {
  const text = typed.trim().replace(/^[−–]/, '-');
  const plain = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text) ? text.replaceAll(',', '') : text.replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

export function NumberField({ value, command, cleared, placeholder, steps, least, ...labelled }: Props): JSX.Element {
  function commandFor(typed: string): Request | string {
    const number = readNumber(typed);
    return number === undefined ? (typed.trim() === '' && cleared) || 'Type a number.' : command(number);
  }
  const { text, error, onInput, onBlur } = useTyping(String(value ?? ''), commandFor, true);

  function nudge(by: number): void {
    const from = (error ? value : readNumber(text)) ?? readNumber(placeholder ?? '') ?? 0;
    onInput({ currentTarget: { value: String(Math.max(least ?? -Infinity, from + by)) } });
    onBlur();
  }

  return (
    <Field {...labelled} error={error}>
      {(control) => {
        const input = (
          <input
            {...control}
            {...{ placeholder, onInput, onBlur }}
            value={text}
            inputMode="decimal"
            autocomplete="off"
          />
        );
        return steps ? (
          <div class="stepper">
            <button
              type="button"
              class="icon"
              data-repeats
              aria-label={`Fewer: ${labelled.label}`}
              onClick={() => nudge(-1)}
            >
              <Minus />
            </button>
            {input}
            <button
              type="button"
              class="icon"
              data-repeats
              aria-label={`More: ${labelled.label}`}
              onClick={() => nudge(1)}
            >
              <Plus />
            </button>
          </div>
        ) : (
          input
        );
      }}
    </Field>
  );
}
