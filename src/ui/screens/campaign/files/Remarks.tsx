import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../../core/common/words';
import type { Remark } from '../../../../formats/text/remarks';
import { Fold } from './Fold';

const AT_FIRST = 30;
const AT_A_TIME = 500;

export function Remarks({ remarks, count }: { remarks: readonly Remark[]; count: number }): JSX.Element {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <Fold title="Skipped or doubtful lines" hint={grouped(count)} startsOpen>
      <ul class="files-list">
        {remarks.slice(0, shown).map(({ line, to, skipped, reason }, index) => (
          <li key={index}>
            <b class={skipped ? undefined : 'files-doubt'}>
              {to ? `Lines ${line}–${to}` : `Line ${line}`}
              {skipped ? ', skipped:' : ':'}
            </b>{' '}
            {reason}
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
