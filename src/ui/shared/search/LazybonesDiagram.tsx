import type { JSX } from 'preact';
import { HexDiagram } from '../diagram/HexDiagram';
import { view } from '../session/view';
import { lazybonesSplit, select, selected } from './selection';

/** The subsections that Lazybones has tried in this hex. A tap chooses the next. */
export function LazybonesDiagram(): JSX.Element {
  const { grid } = view.rules.value;
  const { hex } = view.tray.value;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in.
    <svg class="small-diagram" viewBox="-102 -102 204 204" role="group" aria-label="Subsections tried">
      <HexDiagram
        grid={grid}
        layout={view.campaign.value.layout}
        colour="var(--paper)"
        searched={hex?.grid === grid ? hex.tried : []}
        tries
        selected={[selected.value, ...(lazybonesSplit.value ?? []).map(({ subsection }) => subsection)]}
        onSelect={select}
      />
    </svg>
  );
}
