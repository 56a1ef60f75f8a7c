import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plainText } from '../../../../core/common/markup';
import type { HexLabel } from '../../../../core/geometry/hex';
import { terrainOf } from '../../../../core/hexes/terrain';
import type { Hex } from '../../../../core/records/hex';
import { typeIn } from '../../../kit/keys';
import { href } from '../../../kit/route';
import { useTyping } from '../../../shared/forms/typing';
import { terrainColour } from '../../../shared/hexes/land-colours';
import { TextEditor } from '../../../shared/notebook/TextEditor';
import { labelText } from '../../../shared/session/labels';
import { view } from '../../../shared/session/view';
import { featuresOf } from '../sheets/HexCard';
import type { Chart } from '../state/chart';
import { selected } from '../state/tools';

/** A row shows one line of the notes, so there is no use in laying out more than this. */
const LONGEST_PREVIEW = 200;

function Name({ hex: { label, name } }: { hex: Hex }): JSX.Element {
  const { text, error, ...events } = useTyping(name, (name) => ({
    type: 'editWorksheet',
    hex: label,
    fields: { name },
  }));
  return (
    <>
      <input
        class="in-place key-name"
        aria-label={`Name of ${labelText(label)}`}
        aria-invalid={Boolean(error)}
        placeholder="Unnamed"
        autocomplete="off"
        enterKeyHint="next"
        value={text}
        {...events}
      />
      {error && (
        <p class="problem key-facts" role="alert">
          {error}
        </p>
      )}
    </>
  );
}

interface Props {
  label: HexLabel;
  /** Until the record comes from the worker, the row shows what the map knows. */
  hex: Hex | undefined;
  chart: Chart;
  index: number;
  count: number;
  current: boolean;
}

export function KeyRow({ label, hex, chart, index, count, current }: Props): JSX.Element {
  const charted = chart.hexes.hex(label);
  const region = chart.regions.find(({ id }) => id === charted?.region)?.name;
  const land = charted?.terrain && terrainColour(terrainOf(charted, view.rules.value));

  // Only the current row has an editor for its notes. A tap on another row's notes goes to the editor that it brings.
  const notes = useRef<HTMLDivElement>(null);
  const wantsNotes = useRef(false);
  useLayoutEffect(() => {
    if (current && wantsNotes.current) typeIn(notes.current);
    wantsNotes.current = false;
  }, [current]);

  function choose(): void {
    selected.value = label;
  }

  return (
    <li
      class="key-row"
      style={{ '--index': index, '--land': land }}
      data-index={index}
      aria-posinset={index + 1}
      aria-setsize={count}
      aria-current={current}
      onFocusIn={choose}
    >
      <a class="key-label" href={href('hex', label)} aria-label={`${labelText(label)}, worksheet`}>
        {labelText(label)}
      </a>
      {hex ? <Name hex={hex} /> : <span class="key-name">{charted?.name}</span>}
      <small class="key-facts">
        {[charted?.terrain ?? 'Blank', region, featuresOf(charted).join(', ')].filter(Boolean).join(' · ')}
      </small>
      {current && hex ? (
        <div ref={notes} class="key-notes key-editor">
          <TextEditor
            label={`Notes on ${labelText(label)}`}
            hideLabel
            placeholder="Notes"
            value={hex.notes}
            command={(notes) => ({ type: 'editWorksheet', hex: label, fields: { notes } })}
          />
        </div>
      ) : (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the focus in a row brings its editor.
        <p
          class="key-notes"
          data-empty={hex?.notes === ''}
          onClick={() => {
            wantsNotes.current = true;
            choose();
          }}
        >
          {hex && plainText(hex.notes.slice(0, LONGEST_PREVIEW))}
        </p>
      )}
    </li>
  );
}
