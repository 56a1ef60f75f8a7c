import { ClipboardList, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import type { Month } from '../../../core/records/calendar';
import { daysIn } from '../../../core/time/calendar';
import { Field } from '../../kit/Field';
import { Section } from '../../kit/Page';
import { Sheet } from '../../kit/Sheet';
import { TextArea } from '../../kit/TextArea';
import { NumberField } from '../../shared/forms/NumberField';
import { useSubmit } from '../../shared/forms/submit';
import { TextField } from '../../shared/forms/TextField';
import { act, type Request } from '../../shared/session/send';

function PasteSheet({ onClose }: { onClose(): void }): JSX.Element {
  const [list, setList] = useState('');
  const { error, submit } = useSubmit(() => ({ type: 'setMonths', list }), onClose);

  return (
    <Sheet title="Your own months" holdsInput={list !== ''} onClose={onClose}>
      <Field
        label="One month to a line"
        hint="Names alone will do: each gets 30 days, and the year begins in spring."
        error={error}
      >
        {(control) => (
          <TextArea
            {...control}
            class="upkeep-list"
            placeholder={'Thaw, 28, Spring\nHaytime, 35, Summer\nEmberfall'}
            value={list}
            onInput={({ currentTarget }) => setList(currentTarget.value)}
          />
        )}
      </Field>
      <button type="button" class="primary" onClick={submit}>
        Use these months
      </button>
    </Sheet>
  );
}

function MonthRow({ month: { name, days, season }, index }: { month: Month; index: number }): JSX.Element {
  const edit = (fields: Partial<Month>): Request => ({ type: 'editMonth', index, fields });
  const which = `month ${index + 1}`;
  return (
    <div class="upkeep-month">
      <TextField label={`Name of ${which}`} hideLabel value={name} command={(to) => edit({ name: to })} />
      <NumberField label={`Days in ${which}`} hideLabel value={days} command={(to) => edit({ days: to })} />
      <TextField label={`Season of ${which}`} hideLabel value={season} command={(to) => edit({ season: to })} />
      <button
        type="button"
        class="icon quiet"
        aria-label={`Remove ${which}`}
        onClick={() => act({ type: 'removeMonth', index })}
      >
        <Trash2 />
      </button>
    </div>
  );
}

export function Months({ months }: { months: Month[] }): JSX.Element {
  const [pasting, setPasting] = useState(false);
  return (
    <Section title="Months">
      <button type="button" onClick={() => setPasting(true)}>
        <ClipboardList /> Paste a list of months
      </button>
      <div class="upkeep-months">
        <div class="upkeep-month soft" aria-hidden>
          <span>Name</span>
          <span>Days</span>
          <span>Season</span>
          <span />
        </div>
        {months.map((month, index) => (
          <MonthRow key={`${index} of ${months.length}`} month={month} index={index} />
        ))}
      </div>
      <div class="row">
        <small class="grow">{counted(daysIn(months), 'day')} in a year</small>
        <button type="button" onClick={() => act({ type: 'addMonth' })}>
          <Plus /> Add a month
        </button>
      </div>
      {pasting && <PasteSheet onClose={() => setPasting(false)} />}
    </Section>
  );
}
