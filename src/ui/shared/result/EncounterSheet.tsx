import { Dices, Pin } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Detail } from '../../../core/encounters/encounters';
import type { Encounter } from '../../../core/records/party';
import { LinkRow } from '../../kit/Page';
import { href } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { TextField } from '../forms/TextField';
import { act } from '../session/send';
import { view } from '../session/view';

const PARTS: ['who' | Detail, string][] = [
  ['who', 'Who or what'],
  ['about', 'What it is about'],
  ['reaction', 'Reaction'],
  ['distance', 'Distance'],
  ['surprise', 'Surprise'],
];

function Parts({ encounter }: { encounter: Encounter }): JSX.Element {
  const { id, whoDice, feature } = encounter;
  return (
    <div class="panel stack">
      {PARTS.filter(([part]) => encounter[part] !== undefined).map(([part, label]) => (
        <div key={part} class="inline">
          <TextField
            label={label}
            lines={part === 'who' || part === 'about' ? 2 : undefined}
            value={encounter[part] ?? ''}
            command={(text) => ({ type: 'editEncounter', id, part, text })}
          />
          <button
            type="button"
            class="icon"
            aria-label={`Reroll ${label.toLowerCase()}`}
            onClick={() => act({ type: 'rerollEncounter', id, part })}
          >
            <Dices />
          </button>
        </div>
      ))}
      <div class="row">
        {whoDice && (
          <button type="button" onClick={() => act({ type: 'rerollEncounter', id, part: 'number' })}>
            <Dices /> Reroll how many
          </button>
        )}
        {!feature && (
          <button type="button" onClick={() => act({ type: 'pinEncounter', id })}>
            <Pin /> Pin to the hex
          </button>
        )}
      </div>
      {feature && <LinkRow to={href('hex', view.hex.value.label)} title="It is on this hex’s worksheet" />}
    </div>
  );
}

export function EncounterSheet({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Sheet title="Edit the encounter" onClose={onClose}>
      {view.party.value.met.toReversed().map((encounter) => (
        <Parts key={encounter.id} encounter={encounter} />
      ))}
    </Sheet>
  );
}
