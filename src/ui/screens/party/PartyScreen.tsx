import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { formatDatedMoment } from '../../../core/time/calendar';
import { Choices } from '../../kit/Choices';
import { Page, Section } from '../../kit/Page';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { useQuery } from '../../shared/session/ask';
import { labelText } from '../../shared/session/labels';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import './party.css';

function ThisParty(): JSX.Element {
  const party = view.party.value;
  return (
    <>
      <div class="panel stack">
        <TextField
          label="Party name"
          value={party.name}
          command={(name) => ({ type: 'editParty', fields: { name } })}
        />
        <div class="columns">
          <NumberField
            label="PCs"
            steps
            least={1}
            value={party.pcs}
            command={(pcs) => ({ type: 'editParty', fields: { pcs } })}
          />
          <NumberField
            label="Hirelings"
            hint="They eat, but do not search."
            steps
            least={0}
            value={party.hirelings}
            command={(hirelings) => ({ type: 'editParty', fields: { hirelings } })}
          />
        </div>
        <Choices
          label="Pace"
          hint={`${view.rules.value.paces[party.pace]?.mp} movement points (MP) in a day’s travel.`}
          value={party.pace}
          options={view.rules.value.paces.map(({ name }, value) => ({ value, label: name }))}
          onChange={(pace) => act({ type: 'editParty', fields: { pace } })}
        />
      </div>
      <Section title="Names, if you want them">
        <div class="columns">
          {Array.from({ length: party.pcs }, (_, index) => (
            <TextField
              key={index}
              label={`Name of PC ${index + 1}`}
              hideLabel
              placeholder={`PC ${index + 1}`}
              value={party.names[index] ?? ''}
              command={(name) => ({ type: 'namePc', index, name })}
            />
          ))}
        </div>
      </Section>
    </>
  );
}

function Parties(): JSX.Element {
  const parties = useQuery('parties', undefined) ?? [];
  return (
    <Section title="Parties">
      <small>Each has its own PCs, place and clock. What one finds, all know.</small>
      {parties.map(({ id, name, pcs, hex, clock }) => (
        <div key={id} class="inline">
          <button
            type="button"
            class="party-line"
            aria-pressed={id === view.party.value.id}
            onClick={() => act({ type: 'switchParty', id })}
          >
            {name || 'Unnamed'}{' '}
            <span>{`${counted(pcs, 'PC')} · ${labelText(hex)} · ${formatDatedMoment(clock, view.rules.value, view.calendar.value)}`}</span>
          </button>
          {parties.length > 1 && (
            <button
              type="button"
              class="icon quiet"
              aria-label={`Remove ${name}`}
              onClick={() => act({ type: 'removeParty', id })}
            >
              <Trash2 />
            </button>
          )}
        </div>
      ))}
      <button type="button" onClick={() => act({ type: 'addParty' })}>
        <Plus /> Add a party
      </button>
    </Section>
  );
}

export function PartyScreen(): JSX.Element {
  return (
    <Page title="Party" parent={['campaign']}>
      <ThisParty key={view.party.value.id} />
      <Parties />
    </Page>
  );
}
