import { EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../../core/common/words';
import { percent } from '../../../shared/odds/wording';
import { selected } from '../../../shared/search/selection';
import { useQuery } from '../../../shared/session/ask';
import { view } from '../../../shared/session/view';
import { Chance, Chances } from './Chances';

function WhatIsThere(): JSX.Element | null {
  const subsection = selected.value;
  const odds = useQuery('secretOdds', { subsection });
  const { prepared } = view.hex.value;
  if (!odds) return null;
  if (prepared && odds.features.length === 0) return <p>Nothing is hidden here.</p>;
  return (
    <>
      <small>
        {`The chance that the next search, all together in ${subsection ? `subsection ${subsection}` : 'a rolled subsection'}, finds:`}
      </small>
      <Chances>
        <Chance of="Anything" chance={odds.anything} />
        {odds.features.map(({ id, name, kind, concealment, subsection: at, next, onTheSpot }) => (
          <Chance
            key={id}
            of={name || capitalised(kind)}
            hint={`CS ${concealment}, ${at ? `in ${at}` : 'moving'}. In the right spot: ${percent(onTheSpot)}`}
            chance={next}
          />
        ))}
      </Chances>
      {!prepared && <small>The first search of this hex will roll a feature for it to hide.</small>}
    </>
  );
}

/** Nothing secret is fetched until it is unfolded, so the rest of the sheet can be shown to the table. */
export function Secrets(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="odds-secrets" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <EyeOff />
        <span>
          What is really there <small>For the referee alone</small>
        </span>
      </summary>
      {open && <WhatIsThere />}
    </details>
  );
}
