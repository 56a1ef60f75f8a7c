import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, someOf } from '../../../core/common/words';
import { href } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { ExportButton } from '../../shared/saves/ExportButton';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';

/** Names the records that could not be read, until the referee has seen to them. */
export function Damaged(): JSX.Element {
  const [open, setOpen] = useState(false);
  const names = view.damaged.value;
  return (
    <section class="saving-notice" aria-label="Saving">
      <p role="alert">
        <b>Damaged:</b> {someOf(names, 2)}. The rest is sound.
      </p>
      <button type="button" onClick={() => setOpen(true)}>
        Mend
      </button>
      {open && (
        <Sheet
          title="Damaged records"
          onClose={() => setOpen(false)}
          footer={
            <>
              <ExportButton label="Export now" />
              <button type="button" class="primary" onClick={() => act({ type: 'acceptDamage' })}>
                Carry on as it is
              </button>
            </>
          }
        >
          <p>{capitalised(someOf(names, 40))} could not be read in full. Hexwatch is using whatever is left.</p>
          <p>The damaged data is never thrown away: it is set aside, and goes into every export.</p>
          <a class="button" href={href('saves')}>
            Look for a restore point
          </a>
        </Sheet>
      )}
    </section>
  );
}
