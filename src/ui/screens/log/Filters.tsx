import { ListFilter } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LogEvent } from '../../../core/records/log';
import type { LogFilter } from '../../../worker/log/filter';
import type { PartyLine } from '../../../worker/queries/play';
import { Input } from '../../kit/Input';
import { Select } from '../../kit/Select';
import { labelExample, labelText, typedLabel } from '../../shared/session/labels';

const KINDS: Record<string, LogEvent['kind'][] | undefined> = {
  All: undefined,
  Notes: ['note'],
  Encounters: ['encounter'],
  'Signs and events': ['event'],
  Finds: ['find'],
  Travel: ['travel'],
  Searching: ['search', 'lazybones'],
  Exploring: ['explore'],
  'Rest, sites and time': ['rest', 'site', 'passed'],
  'Dice rolls': ['roll', 'lazybones', 'check'],
  'Timers and warnings': ['timer', 'warning'],
  Weather: ['weather'],
  Evenings: ['evening'],
  Preparation: ['prep'],
};

interface Props {
  filter: LogFilter;
  parties: readonly PartyLine[];
  onChange(filter: LogFilter): void;
}

function FilterFields({ filter, parties, onChange }: Props): JSX.Element {
  const [hex, setHex] = useState(filter.hex ? labelText(filter.hex) : '');
  const names = Object.keys(KINDS);
  return (
    <div class="columns" style={{ '--column': '6rem' }}>
      <Select
        label="Show"
        value={names.find((name) => KINDS[name] === filter.kinds) ?? ''}
        options={names.map((name) => ({ value: name, label: name }))}
        onChange={(name) => onChange({ ...filter, kinds: KINDS[name] })}
      />
      {parties.length > 1 && (
        <Select
          label="Party"
          value={filter.party}
          options={[{ value: undefined, label: 'All' }, ...parties.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={(party) => onChange({ ...filter, party })}
        />
      )}
      <Input
        label="In hex"
        error={hex.trim().length >= 4 && !filter.hex ? labelExample() : undefined}
        placeholder="Any"
        value={hex}
        onInput={(typed) => {
          setHex(typed);
          onChange({ ...filter, hex: typedLabel(typed) });
        }}
      />
    </div>
  );
}

/** Closing the filters clears them, so that no hidden filter narrows the log. */
export function Filters(props: Props): JSX.Element {
  const { filter, onChange } = props;
  const [open, setOpen] = useState(Boolean(filter.hex ?? filter.kinds ?? filter.party));
  return (
    <>
      <div class="inline">
        <input
          type="search"
          aria-label="Find in the log"
          placeholder="Find a word, a hex or “day 3”"
          value={filter.words ?? ''}
          onInput={({ currentTarget }) => onChange({ ...filter, words: currentTarget.value })}
        />
        <button
          type="button"
          class="icon"
          aria-label="Filters"
          aria-pressed={open}
          onClick={() => {
            if (open) onChange({ words: filter.words });
            setOpen(!open);
          }}
        >
          <ListFilter />
        </button>
      </div>
      {open && <FilterFields {...props} />}
    </>
  );
}
