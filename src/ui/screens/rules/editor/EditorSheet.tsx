import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ProcedureFault } from '../../../../core/campaign/procedure-faults';
import { Sheet } from '../../../kit/Sheet';
import { act, type Request } from '../../../shared/session/send';

export interface EditorProps {
  /** Without one, it adds to the list. */
  index: number | undefined;
  onClose(): void;
}

/** Looks up the first fault in a field of the item at `item`, or in any part of that field. */
export function faultFinder(faults: ProcedureFault[] | undefined, item: string): (field: string) => string | undefined {
  return (field) => faults?.find(({ path }) => `${path}.`.startsWith(`${item}.${field}.`))?.message;
}

interface Props {
  title: string;
  save: Request;
  remove: Request | false;
  faults: ProcedureFault[] | undefined;
  /** It stays in sight above the buttons. */
  status?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** Nothing is saved until Save, because a half-written check could not be played. */
export function EditorSheet({ title, save, remove, faults, status, onClose, children }: Props): JSX.Element {
  const [busy, setBusy] = useState(false);

  async function finish(request: Request): Promise<void> {
    setBusy(true);
    if (await act(request)) onClose();
    else setBusy(false);
  }

  const footer = (
    <>
      {status}
      {remove && (
        <button type="button" class="danger" disabled={busy} onClick={() => finish(remove)}>
          Remove
        </button>
      )}
      <button type="button" class="primary" disabled={busy || Boolean(faults?.length)} onClick={() => finish(save)}>
        Save
      </button>
    </>
  );
  return (
    <Sheet {...{ title, onClose, footer }} holdsInput>
      {children}
    </Sheet>
  );
}

/** "New check", or "New check 2" if that is taken. */
export function freshName(stem: string, taken: readonly { name: string }[]): string {
  let name = stem;
  for (let number = 2; taken.some((it) => it.name === name); number++) name = `${stem} ${number}`;
  return name;
}
