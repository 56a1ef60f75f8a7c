import './saves.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toTenths } from '../../../core/common/words';
import { Problem } from '../../kit/Field';
import { Sheet } from '../../kit/Sheet';
import { messageOf } from '../session/send';
import { saveFile } from './save-file';

interface Props {
  title: string;
  /** Called as the sheet opens, and again whenever `edition` changes. `signal` aborts once that file is not wanted. */
  make(onProgress: (fraction: number) => void, signal: AbortSignal): Promise<File>;
  edition?: unknown;
  /** Hands the file over as soon as it is made, unless the phone wants a fresh tap by then. */
  sendAtOnce?: boolean | undefined;
  onSaved?(): void;
  onClose(): void;
  /** Anything to say about the file. */
  children?: ComponentChildren;
}

function sizeOf({ size }: File): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${toTenths(size / 1e6)} MB`;
}

/** Builds a file first and then offers Save, because a phone shares only on a fresh tap. */
export function SaveSheet({ title, make, edition, sendAtOnce, onSaved, onClose, children }: Props): JSX.Element {
  const [made, setMade] = useState<{ file: File; edition: unknown }>();
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  // A phone refuses to share while its share sheet is still opening or open.
  const [saving, setSaving] = useState(false);

  useEffect(() => {
    const job = new AbortController();
    setProblem(undefined);
    make(setProgress, job.signal).then(
      (file) => job.signal.aborted || setMade({ file, edition }),
      (error: unknown) => job.signal.aborted || setProblem(messageOf(error)),
    );
    return () => job.abort();
  }, [edition]);

  useEffect(() => {
    if (made && sendAtOnce) void save(made.file, false);
  }, [made]);

  // An earlier edition keeps its line on the sheet, so that nothing jumps, but it cannot be saved.
  const file = made?.file;
  const canSave = made !== undefined && made.edition === edition && !saving;

  async function save(ready: File, tapped = true): Promise<void> {
    setProblem(undefined);
    setSaving(true);
    try {
      if (!(await saveFile(ready, sendAtOnce)))
        return setProblem('That was cancelled, so the file has not been kept anywhere.');
    } catch (error) {
      if (!tapped && error instanceof DOMException && error.name === 'NotAllowedError') return;
      return setProblem(`The file was not saved. ${messageOf(error)}`);
    } finally {
      setSaving(false);
    }
    onSaved?.();
    onClose();
  }

  return (
    <Sheet
      title={title}
      onClose={onClose}
      footer={
        <>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="primary" disabled={!canSave} onClick={() => file && save(file)}>
            Save
          </button>
        </>
      }
    >
      <div aria-live="polite">
        {file && (
          <p class="saves-line">
            <b>{file.name}</b> <small>{sizeOf(file)}</small>
          </p>
        )}
        {!file && !problem && <progress class="saves-progress" aria-label="Making the file" value={progress} />}
      </div>
      {children}
      <Problem>{problem}</Problem>
    </Sheet>
  );
}
