import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted } from '../../../../core/common/words';
import type { HexLabel } from '../../../../core/geometry/hex';
import { Field } from '../../../kit/Field';
import { Sheet } from '../../../kit/Sheet';
import { READABLE_SCALE } from '../../../shared/map/view/viewport';
import { ask, useQuery } from '../../../shared/session/ask';
import { closeSheet, findText, selected, shown } from '../state/tools';

function goTo(hex: HexLabel): void {
  selected.value = hex;
  shown.viewport?.centreOn(hex, Math.max(shown.viewport.camera.scale, READABLE_SCALE));
  closeSheet();
}

export function FindSheet(): JSX.Element {
  const text = findText.value;
  const input = useRef<HTMLInputElement>(null);
  const { matches = [], count = 0 } = useQuery('findHexes', { text }) ?? {};
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  // Enter may come before the matches for the last letter have, so it asks for its own.
  async function goToFirst(event: Event): Promise<void> {
    event.preventDefault();
    const [first] = (await ask('findHexes', { text })).matches;
    if (first) goTo(first.label);
  }

  const tally =
    count > matches.length
      ? `The first ${matches.length} of ${counted(count, 'hex', 'hexes')}.`
      : count === 0
        ? 'No hex matches.'
        : '';
  return (
    <Sheet title="Find a hex" onClose={closeSheet}>
      <form onSubmit={goToFirst}>
        <Field label="Label, name or any word of the notes" hint="Also a region, a river or a kind of feature.">
          {(control) => (
            <input
              {...control}
              ref={input}
              type="search"
              autocomplete="off"
              enterKeyHint="go"
              value={text}
              onInput={({ currentTarget }) => (findText.value = currentTarget.value)}
            />
          )}
        </Field>
      </form>
      <div class="map-matches">
        {matches.map(({ label, title, excerpt }) => (
          <button key={label} type="button" class="quiet" onClick={() => goTo(label)}>
            {title} <small>{excerpt}</small>
          </button>
        ))}
        <small aria-live="polite">{text.trim() && tally}</small>
      </div>
    </Sheet>
  );
}
