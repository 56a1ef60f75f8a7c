import { signal } from '@preact/signals';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Card } from '../../../core/records/log';
import type { Encounter } from '../../../core/records/party';
import { sayEncounter, smallPrint } from '../../../core/wording/encounter';
import { lazy } from '../../kit/lazy';
import { LinkedText } from '../hexes/LinkedText';
import { view } from '../session/view';

const EncounterSheet = lazy(async () => (await import('./EncounterSheet')).EncounterSheet);

const editing = signal(false);

/** The card shows every encounter in front of the party if it brought any of them. */
export function meetsOn(card: Card | undefined, met: readonly Encounter[]): boolean {
  return (
    card?.events.some(({ kind, subject }) => kind === 'encounter' && met.some(({ id }) => id === subject)) ?? false
  );
}

export function EditEncounters({ cover }: { cover?: boolean }): JSX.Element {
  return (
    <button
      type="button"
      class={cover ? 'cover' : 'icon quiet edit'}
      aria-label="Edit the encounter"
      onClick={() => {
        editing.value = true;
      }}
    >
      {!cover && <Pencil />}
    </button>
  );
}

export function EncounterWords({ encounter }: { encounter: Encounter }): JSX.Element {
  // A pinned feature's notes only repeat the encounter.
  const place = view.hex.value.features.find(({ id }) => id === encounter.feature && encounter.placed !== 'pinned');
  return (
    <div class="met">
      <p>
        <LinkedText text={sayEncounter(encounter)} />
      </p>
      <p class="soft">
        <LinkedText text={smallPrint(encounter, place?.notes)} />
      </p>
    </div>
  );
}

/** An encounter stays on Play, whatever is rolled meanwhile. */
export function Lingering(): JSX.Element | null {
  const { met } = view.party.value;
  if (met.length === 0 || meetsOn(view.card.value, met)) return null;
  return (
    <div class="lingering">
      <h2>Encounter</h2>
      <span class="one-line">{met.toReversed().map(sayEncounter).join(' ')}</span>
      <EditEncounters cover />
    </div>
  );
}

export function EncounterEditor(): JSX.Element | null {
  return editing.value ? (
    <EncounterSheet
      onClose={() => {
        editing.value = false;
      }}
    />
  ) : null;
}
