import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SearchParty } from '../../../../core/hexes/searches';
import { Movement } from '../../../shared/odds/Movement';
import { percent, splitName, whoGoesWhere } from '../../../shared/odds/wording';
import { useQuery } from '../../../shared/session/ask';
import './odds.css';

interface Props {
  /** Without this, the advisor has a control of its own for it. */
  moving?: boolean | undefined;
  onChoose(parties: SearchParty[]): void;
}

export function Advisor({ moving, onChoose }: Props): JSX.Element {
  const [ownMoving, setOwnMoving] = useState(false);
  const advice = useQuery('splitAdvice', { moving: moving ?? ownMoving });
  return (
    <section class="section advisor">
      <h2>Should we split?</h2>
      {moving === undefined && <Movement moving={ownMoving} onChange={setOwnMoving} />}
      {advice?.map(({ parties, chance }) => (
        <button key={parties.length} type="button" onClick={() => onChoose(parties)}>
          <span>
            {splitName(parties)} <small>{whoGoesWhere(parties)}</small>
          </span>{' '}
          <b>{percent(chance)}</b>
        </button>
      ))}
      {advice && <small>{noteOn(advice.map(({ chance }) => chance))}</small>}
    </section>
  );
}

function noteOn(chances: number[]): string {
  if (chances.length === 0) return 'No need: nothing with a rolled CS can still be hidden here.';
  if (chances[0] === 0) return 'However they divide, these PCs are too few to beat any CS that could be left.';
  return 'The chance of a find this watch, if something is still hidden. Tap one to start that search.';
}
