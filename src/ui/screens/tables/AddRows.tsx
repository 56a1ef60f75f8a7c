import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { TableSheet } from '../../../worker/queries/table-editor';
import { Field } from '../../kit/Field';
import { href } from '../../kit/route';
import { refusalOf, send } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { InsertCall } from './InsertCall';

/** Lines not yet added outlast a look at another screen. */
const drafts = new Map<string, string>();

export function AddRows({ table: { name }, onAdded }: { table: TableSheet; onAdded(): void }): JSX.Element {
  const draft = href(view.id.value, name);
  const [lines, setLines] = useState(drafts.get(draft) ?? '');
  const [error, setError] = useState<string>();
  const panel = useRef<HTMLDivElement>(null);
  const count = lines.split('\n').filter((line) => line.trim()).length;

  function type(text: string): void {
    drafts.set(draft, text);
    setLines(text);
    setError(undefined);
  }

  async function add(): Promise<void> {
    type('');
    panel.current?.querySelector('textarea')?.focus();
    const refusal = refusalOf(await send({ type: 'addRows', name, lines }));
    if (!refusal) return onAdded();
    type(lines + (drafts.get(draft) ?? ''));
    setError(refusal);
  }

  return (
    <div class="panel stack table-adding" ref={panel}>
      <Field label="New rows" hint="One to a line. Type them, or paste a whole list." error={error}>
        {(control) => (
          <textarea
            {...control}
            rows={2}
            placeholder="2d4 wolves"
            autocapitalize="none"
            value={lines}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <InsertCall within={panel} />
        <button type="button" class="primary" onClick={add}>
          <Plus /> Add {count > 1 ? counted(count, 'row') : 'row'}
        </button>
      </div>
    </div>
  );
}
