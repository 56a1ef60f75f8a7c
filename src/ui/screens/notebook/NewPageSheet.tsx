import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Field } from '../../kit/Field';
import { go } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { ask } from '../../shared/session/ask';
import { refusalOf, send } from '../../shared/session/send';

export function NewPageSheet({ onClose }: { onClose(): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => input.current?.focus(), []);

  async function make(event: Event): Promise<void> {
    event.preventDefault();
    const title = input.current?.value ?? '';
    const refusal = refusalOf(await send({ type: 'addPage', title }));
    setError(refusal);
    const page = refusal ? undefined : await ask('page', { title });
    if (page) go('notebook', page.id);
  }

  return (
    <Sheet title="New page" onClose={onClose} holdsInput>
      <form class="stack" onSubmit={make}>
        <Field label="Title" error={error}>
          {(control) => <input {...control} ref={input} autocomplete="off" onInput={() => setError(undefined)} />}
        </Field>
        <button type="submit" class="primary">
          Make this page
        </button>
      </form>
    </Sheet>
  );
}
