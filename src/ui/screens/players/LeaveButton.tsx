import { LockKeyhole } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameName } from '../../../core/common/words';
import { Field } from '../../kit/Field';
import { Sheet } from '../../kit/Sheet';

const HOLD_MS = 2000;
const WORD = 'referee';

/** Leaves when held down, by finger or key. A mere tap explains, and offers a word to type for those who cannot hold. */
export function LeaveButton({ onLeave }: { onLeave(): void }): JSX.Element {
  const [held, setHeld] = useState(false);
  const [asking, setAsking] = useState(false);
  const letGo = (): void => setHeld(false);

  useEffect(() => {
    const timer = held ? setTimeout(onLeave, HOLD_MS) : undefined;
    return () => clearTimeout(timer);
  }, [held]);

  return (
    <>
      <button
        type="button"
        class="icon players-leave"
        aria-label="Leave player view"
        data-held={held}
        style={{ '--hold': `${HOLD_MS}ms` }}
        onPointerDown={({ button }) => setHeld(button === 0)}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onPointerCancel={letGo}
        onKeyDown={({ key }) => setHeld(key === ' ')}
        onKeyUp={letGo}
        onBlur={letGo}
        onContextMenu={(event) => event.preventDefault()}
        onClick={() => setAsking(true)}
      >
        <LockKeyhole />
      </button>
      {asking && (
        <Sheet title="Back to the referee" onClose={() => setAsking(false)}>
          <p>Turn the screen away from the players, then hold the lock for two seconds.</p>
          <Field label={`Or type “${WORD}”`}>
            {(control) => (
              <input
                {...control}
                autocomplete="off"
                autocapitalize="none"
                onInput={({ currentTarget }) => sameName(currentTarget.value, WORD) && onLeave()}
              />
            )}
          </Field>
        </Sheet>
      )}
    </>
  );
}
