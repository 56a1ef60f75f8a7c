import { signal } from '@preact/signals';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { withoutLinks } from '../../../core/common/link-syntax';
import type { Card } from '../../../core/records/log';
import type { Encounter } from '../../../core/records/party';
import { sayEncounter, secretOf } from '../../../core/wording/encounter';
import { lazy } from '../../kit/lazy';
import { LinkedText } from '../hexes/LinkedText';
import { view } from '../session/view';
import type { Behind } from './passages';

const EncounterSheet = lazy(async () => (await import('./EncounterSheet')).EncounterSheet);

const editing = signal(false);

/** The card shows every encounter in front of the party if it brought any of them. */
export function meetsOn(card: Card | undefined, met: readonly Encounter[]): boolean {
  return (
    card?.events.some(({ kind, subject }) => kind === 'encounter' && met.some(({ id }) => id === subject)) ?? false
  );
}

function EditEncounters({ cover }: { cover?: boolean }): JSX.Element {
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

/** What the referee alone knows of an encounter, and the place that it has added to the hex. */
export function behind(encounter: Encounter): Behind {
  // A pinned feature's notes only repeat the encounter.
  const place = view.hex.value.features.find(({ id }) => id === encounter.feature && encounter.placed !== 'pinned');
  return {
    about: 'The encounter',
    secret: `${place?.notes ?? ''} ${secretOf(encounter)}`.trim(),
    added: encounter.placed === 'made' ? place : undefined,
  };
}

/** Who is met and what they are about, to read aloud; then how they are met. */
export function EncounterText({ encounter }: { encounter: Encounter }): JSX.Element {
  const { onWatch, by, early, reaction, distance, surprise } = encounter;
  const setting = [onWatch && `${onWatch} is on watch`, by && `met by ${by}`, early && 'early, as they leave'];
  const how = [distance, surprise].filter(Boolean).join(' · ');
  return (
    <div class="passage">
      <EditEncounters />
      <div class="kicker">
        <h2 class="alarm">Encounter</h2>
        <span>{setting.map((words) => words && ` · ${words}`)}</span>
      </div>
      <p class="story">
        <LinkedText text={sayEncounter(encounter)} />
      </p>
      {(reaction || how) && (
        <p class="aside">
          <b>{reaction}</b>
          {reaction && how ? ` · ${how}` : how}
        </p>
      )}
    </div>
  );
}

/** An encounter stays on Play, whatever is rolled meanwhile. */
export function Lingering(): JSX.Element | null {
  const { met } = view.party.value;
  if (met.length === 0 || meetsOn(view.card.value, met)) return null;
  return (
    <div class="lingering">
      <h2 class="alarm">Encounter</h2>
      <span class="one-line">{withoutLinks(met.toReversed().map(sayEncounter).join(' '))}</span>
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
