import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SearchParty } from '../../core/search-parties';
import { counted } from '../../core/words';
import { Sheet } from '../kit/Sheet';
import { selected } from '../play/selection';
import { useQuery } from '../session/ask';
import { act } from '../session/send';
import { view } from '../session/view';
import { Advisor } from './Advisor';
import { EncounterOdds } from './EncounterOdds';
import { Missed } from './Missed';
import { Secrets } from './Secrets';
import { percent } from './wording';

function LazybonesLine(): JSX.Element | null {
  const odds = useQuery('lazybonesOdds', {});
  const { pcs, lazybones } = view.party.value;
  if (!odds) return null;
  return (
    <p class="soft">
      {`A first Lazybones roll with ${lazybones.plain ? 'plain dice' : counted(lazybones.pcs ?? pcs, 'PC')}: `}
      <b>{percent(odds.found)}</b>
      {` found, ${percent(odds.staysHidden)} stays hidden, ${percent(odds.wrongSpot)} wrong spot.`}
    </p>
  );
}

export function OddsSheet({ onClose }: { onClose(): void }): JSX.Element {
  const [moving, setMoving] = useState(false);
  const encounters = useQuery('encounterOdds', {});

  async function start(parties: SearchParty[]): Promise<void> {
    onClose();
    if (await act({ type: 'search', parties, moving })) selected.value = undefined;
  }

  return (
    <Sheet title="Odds" onClose={onClose}>
      <div class="odds-sheet stack">
        <Missed moving={moving} onMoving={setMoving} />
        <Advisor moving={moving} onChoose={start} />
        {encounters && <EncounterOdds odds={encounters} />}
        <LazybonesLine />
        <Secrets />
      </div>
    </Sheet>
  );
}
