import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { Sheet } from '../../kit/Sheet';
import { useSubmit } from '../forms/submit';
import type { Request } from '../session/send';

interface Props {
  title: string;
  /** The button's word. */
  action: string;
  initial?: string;
  hint?: string;
  command(name: string): Request;
  onDone(name: string): void;
  onClose(): void;
  children?: ComponentChildren;
}

/** Other records refer to a table or terrain by its name, so the name is saved whole and not as it is typed. */
export function NameSheet({
  title,
  action,
  initial = '',
  hint,
  command,
  onDone,
  onClose,
  children,
}: Props): JSX.Element {
  const [typed, setTyped] = useState(initial);
  const name = typed.trim().replace(/\s+/g, ' ');
  const { error, submit } = useSubmit(
    () => command(name),
    () => {
      onClose();
      onDone(name);
    },
  );
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  return (
    <Sheet holdsInput={typed !== initial} title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label="Name" hint={hint} error={error}>
          {(control) => (
            <input
              {...control}
              ref={input}
              value={typed}
              autocomplete="off"
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          )}
        </Field>
        {children}
        <button type="submit" class="primary">
          {action}
        </button>
      </form>
    </Sheet>
  );
}
