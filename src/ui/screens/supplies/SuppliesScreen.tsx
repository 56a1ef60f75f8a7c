import { Plus, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Preset } from '../../../core/commands/supplies';
import { counted, grouped, sameName } from '../../../core/common/words';
import type { Supply } from '../../../core/records/supplies';
import { isLow, minutesLeft, minutesToNext, portionOf } from '../../../core/time/supplies';
import { Page, Section } from '../../kit/Page';
import { Switch } from '../../kit/Switch';
import { NumberField } from '../../shared/forms/NumberField';
import { act } from '../../shared/session/send';
import { view } from '../../shared/session/view';
import { formatSpan } from '../../shared/time/span';
import { SupplySheet } from './SupplySheet';
import { Timers } from './Timers';
import '../../shared/time/upkeep.css';

const PRESETS: [Preset, string][] = [
  ['rations', 'Rations'],
  ['water', 'Water'],
  ['torches', 'Torches'],
  ['oil', 'Oil'],
  ['custom', 'Other'],
];

function outlookOf(supply: Supply): string {
  const party = view.party.value;
  const { amount, inUse, burns } = supply;
  if (amount === 0) return 'None left.';
  const left = minutesLeft(supply, party);
  const next = formatSpan(minutesToNext(supply));
  if (burns) return `${formatSpan(left)} of light${inUse ? `, ${next} of it in this one` : ''}.`;
  const portion = portionOf(supply, party);
  const lasts = left > 0 ? `Enough for ${formatSpan(left)}.` : 'Not enough to go round.';
  return inUse ? `${lasts} The next ${portion === 1 ? 'goes' : `${grouped(portion)} go`} in ${next}.` : lasts;
}

function SupplyRow({ supply, onOpen }: { supply: Supply; onOpen(): void }): JSX.Element {
  const { id, amount, inUse, burns } = supply;
  const name = supply.name || 'Supply';
  return (
    <fieldset class="upkeep-supply" aria-label={name}>
      <div class="upkeep-head">
        <div class="grow">
          <h3>
            {name} {isLow(supply) && <span class="upkeep-low">{amount > 0 ? 'Low' : 'Out'}</span>}
          </h3>
          <small>{outlookOf(supply)}</small>
        </div>
        <button type="button" class="icon quiet" aria-label={`Set up ${name}`} onClick={onOpen}>
          <SlidersHorizontal />
        </button>
      </div>
      <div class="columns">
        <NumberField
          label={`Amount of ${name}`}
          hideLabel
          steps
          least={0}
          value={amount}
          command={(typed) => ({ type: 'editSupply', id, fields: { amount: typed } })}
        />
        <Switch
          label={burns ? 'Lit' : 'In use'}
          checked={inUse}
          onChange={(to) => act({ type: 'editSupply', id, fields: { inUse: to } })}
        />
      </div>
    </fieldset>
  );
}

export function SuppliesScreen(): JSX.Element {
  const { id: party, name, supplies, pcs, hirelings } = view.party.value;
  const [open, setOpen] = useState<string>();
  const opened = supplies.find(({ id }) => id === open);

  async function add(preset: Preset): Promise<void> {
    if ((await act({ type: 'addSupply', preset })) && preset === 'custom')
      setOpen(view.party.value.supplies.at(-1)?.id);
  }

  return (
    <Page title="Supplies and timers" parent={[]}>
      <Section title="Supplies">
        {supplies.map((supply) => (
          <SupplyRow key={`${party} ${supply.id}`} supply={supply} onOpen={() => setOpen(supply.id)} />
        ))}
        <small>
          {name || 'The party'} has {counted(pcs + hirelings, 'mouth')} to feed. Supplies go as time passes, and running
          out never stops play.
        </small>
        <div class="row">
          {PRESETS.filter(([, label]) => !supplies.some((supply) => sameName(supply.name, label))).map(
            ([preset, label]) => (
              <button key={preset} type="button" aria-label={`Add ${label}`} onClick={() => add(preset)}>
                <Plus /> {label}
              </button>
            ),
          )}
        </div>
      </Section>
      <Timers />
      {opened && <SupplySheet supply={opened} onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
