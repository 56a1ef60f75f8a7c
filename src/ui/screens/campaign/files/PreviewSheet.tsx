import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../kit/Field';
import { Sheet } from '../../../kit/Sheet';
import { messageOf } from '../../../shared/session/send';

interface Props {
  /** "33 hexes". Without one there is nothing to import. */
  summary: string;
  problem?: string | undefined;
  /** It rejects with what went wrong. */
  onImport(progress: (share: number) => void): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

/** The one dialog that every format comes through. */
export function PreviewSheet({ summary, problem, onImport, onClose, children }: Props): JSX.Element {
  const [working, setWorking] = useState<{ share?: number }>();
  const [failure, setFailure] = useState<string>();

  async function start(): Promise<void> {
    setFailure(undefined);
    setWorking({});
    await onImport((share) => setWorking((now) => now && { share })).catch((error: unknown) =>
      setFailure(messageOf(error)),
    );
    setWorking(undefined);
  }

  return (
    <Sheet
      title="Import preview"
      onClose={onClose}
      footer={
        <div class="stack grow">
          <Problem>{failure}</Problem>
          {working && <progress class="saves-progress" aria-label="Bringing it in" value={working.share} />}
          <button type="button" class="primary" disabled={!summary || Boolean(working || problem)} onClick={start}>
            Import
          </button>
        </div>
      }
    >
      <p class="files-summary" aria-live="polite">
        {summary || 'Nothing to bring in'}
      </p>
      <Problem>{problem}</Problem>
      {children}
    </Sheet>
  );
}
