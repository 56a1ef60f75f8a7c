import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../core/common/words';
import type { SearchParty } from '../../../../core/hexes/searches';
import { Sheet } from '../../../kit/Sheet';
import { percent } from '../../../shared/odds/wording';
import { lazybonesPcs, selected } from '../../../shared/search/selection';
import { useQuery } from '../../../shared/session/ask';
import { act } from '../../../shared/session/send';
import { view } from '../../../shared/session/view';
import { Advisor } from './Advisor';
import { EncounterOdds } from './EncounterOdds';
import { Missed } from './Missed';
import { Secrets } from './Secrets';

function LazybonesLine(): JSX.Element | null {
  const odds = useQuery('lazybonesOdds', {});
  if (!odds) return null;
  return (
    <p class="soft">
      {`A first Lazybones roll with ${view.tray.value.plain ? 'plain dice' : counted(lazybonesPcs.value, 'PC')}: `}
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
