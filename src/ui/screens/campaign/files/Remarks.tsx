import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, grouped } from '../../../../core/common/words';
import type { Remark } from '../../../../formats/text/remarks';
import { Fold } from '../../../shared/forms/Fold';

const AT_FIRST = 30;
const AT_A_TIME = 500;

/** "key.csv, lines 3–5, skipped:" */
function headOf({ file, line, to, skipped }: Remark): string {
  const lines = line > 0 && (to ? `lines ${line}–${to}` : `line ${line}`);
  const head = [lines, skipped && 'skipped'].filter(Boolean).join(', ');
  return `${file ? [file, head].filter(Boolean).join(', ') : capitalised(head) || 'Note'}:`;
}

export function Remarks({ remarks, count }: { remarks: readonly Remark[]; count: number }): JSX.Element {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <Fold title="Skipped or doubtful lines" hint={grouped(count)} startsOpen>
      <ul class="files-list">
        {remarks.slice(0, shown).map((remark, index) => (
          <li key={index}>
            <b class={remark.skipped ? undefined : 'files-doubt'}>{headOf(remark)}</b> {remark.reason}
          </li>
        ))}
      </ul>
      {shown < remarks.length ? (
        <button type="button" onClick={() => setShown(shown + AT_A_TIME)}>
          Show more
        </button>
      ) : (
        count > remarks.length && <small>And {grouped(count - remarks.length)} more after these.</small>
      )}
    </Fold>
  );
}
