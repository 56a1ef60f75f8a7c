import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../../kit/Field';
import { Sheet } from '../../kit/Sheet';
import { useUnmountSignal } from '../../shared/session/ask';
import { messageOf } from '../../shared/session/send';
import { sendStorage } from '../../shared/session/send-storage';

interface Props {
  campaign: string;
  /** The time of the restore point. */
  at: number;
  onCopied(id: string): void;
  onClose(): void;
}

/** Copies a restore point as it opens. Closing it cancels the copy. */
export function CopySheet({ campaign, at, onCopied, onClose }: Props): JSX.Element {
  const [share, setShare] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const signal = useUnmountSignal();

  useEffect(() => {
    sendStorage({ type: 'copyPoint', campaign, at }, { onProgress: setShare, signal }).then(
      (id) => signal.aborted || onCopied(id),
      (error: unknown) => setProblem(messageOf(error)),
    );
  }, []);

  return (
    <Sheet
      title="Making the copy"
      onClose={onClose}
      footer={
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      }
    >
      {!problem && <progress class="saves-progress" aria-label="Making the copy" value={share} />}
      <Problem>{problem}</Problem>
    </Sheet>
  );
}
