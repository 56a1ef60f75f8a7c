import type { JSX } from 'preact';
import { Sheet } from '../../kit/Sheet';
import { act } from '../../shared/session/send';

export function RestSheet({ onClose }: { onClose(): void }): JSX.Element {
  function rest(until: 'watch' | 'dawn'): void {
    onClose();
    void act({ type: 'rest', until });
  }
  return (
    <Sheet title="Rest" onClose={onClose}>
      <div class="actions">
        <button type="button" onClick={() => rest('watch')}>
          One watch
        </button>
        <button type="button" class="primary" onClick={() => rest('dawn')}>
          Until dawn
        </button>
      </div>
    </Sheet>
  );
}
