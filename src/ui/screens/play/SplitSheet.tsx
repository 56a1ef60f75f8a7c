import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { faultInSplit, type SearchParty } from '../../../core/hexes/searches';
import type { SearchChecks } from '../../../core/records/procedure';
import { searchChecksOf } from '../../../core/records/procedure';
import type { Option } from '../../kit/Choices';
import { Choices } from '../../kit/Choices';
import { Sheet } from '../../kit/Sheet';
import { Switch } from '../../kit/Switch';
import { SplitEditor, withAnother } from '../../shared/search/SplitEditor';
import { selected } from '../../shared/search/selection';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { Advisor } from './odds/Advisor';

const SEARCH_CHECKS: Option<SearchChecks>[] = [
  { value: 'watch', label: 'Once a watch' },
  { value: 'hourly', label: 'Hourly' },
  { value: 'none', label: 'None' },
];

export function SplitSheet({ onClose }: { onClose(): void }): JSX.Element {
  const [{ pcs }, rules] = [view.party.value, view.rules.value];
  const together: SearchParty[] = [{ pcs, subsection: selected.value }];
  const [parties, setParties] = useState(pcs > 1 ? withAnother(together, pcs) : together);
  const [checks, setChecks] = useState(searchChecksOf(rules));
  const [moving, setMoving] = useState(false);
  const [untilFound, setUntilFound] = useState(false);

  async function start(split: SearchParty[]): Promise<void> {
    onClose();
    if (await act({ type: 'search', parties: split, checks, moving, untilFound })) selected.value = undefined;
  }

  const footer = (
    <button
      type="button"
      class="primary"
      disabled={faultInSplit(parties, pcs, rules.grid) !== undefined}
      onClick={() => start(parties)}
    >
      Start the search
    </button>
  );
  return (
    <Sheet title="Search parties" onClose={onClose} footer={footer}>
      <SplitEditor parties={parties} pcs={pcs} grid={rules.grid} onChange={setParties} />
      {checks && <Choices label="Encounter checks" value={checks} options={SEARCH_CHECKS} onChange={setChecks} />}
      <Switch label="Keep on until found, or dusk" checked={untilFound} onChange={setUntilFound} />
      {!view.hex.value.prepared && (
        <Switch
          label="Moving content"
          hint="What this hex hides moves every watch."
          checked={moving}
          onChange={setMoving}
        />
      )}
      <Advisor moving={view.hex.value.prepared ? undefined : moving} onChoose={start} />
    </Sheet>
  );
}
