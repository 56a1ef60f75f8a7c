import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, grouped } from '../../../core/common/words';
import { saySpan } from '../../../core/dice/spans';
import type { Numbers } from '../../../core/tables/add-rows';
import type { RowReading, TableSheet } from '../../../worker/queries/table-editor';
import { Field } from '../../kit/Field';
import { href } from '../../kit/route';
import { Sheet } from '../../kit/Sheet';
import { TextArea } from '../../kit/TextArea';
import { ask, useQuery } from '../../shared/session/ask';
import { refusalOf, send } from '../../shared/session/send';
import { readRowDraft, writeRowDraft } from '../../shared/tables/row-drafts';
import { InsertCall } from './InsertCall';

const READINGS: Record<Numbers, string> = { rolls: 'They are the rolls', words: 'They are part of the results' };

function Reading({ reading, onChoose }: { reading: RowReading; onChoose(): void }): JSX.Element {
  const { numbers, firstRows, count, heading } = reading;
  return (
    <button type="button" class="table-reading" onClick={onChoose}>
      {READINGS[numbers]}
      {firstRows.map((row, index) => (
        <span key={index}>
          <b>{saySpan(row)}</b> {row.text}
        </span>
      ))}
      {count > firstRows.length && <small>And {grouped(count - firstRows.length)} more.</small>}
      {heading && <small>The heading “{heading}” is left out.</small>}
    </button>
  );
}

export function AddRows({ table: { name }, onAdded }: { table: TableSheet; onAdded(): void }): JSX.Element {
  const address = href('tables', name);
  const [lines, setLines] = useState(() => readRowDraft(address));
  const [error, setError] = useState<string>();
  const [choices, setChoices] = useState<RowReading[]>();
  const panel = useRef<HTMLDivElement>(null);
  const readings = useQuery('rowReadings', { name, lines });
  const count = readings?.at(-1)?.count ?? 0;
  const heading = readings?.at(-1)?.heading;

  function type(text: string): void {
    writeRowDraft(address, text);
    setLines(text);
    setError(undefined);
  }

  /** The box is emptied at once, so that the next row can be typed while these are saved. */
  async function add(numbers?: Numbers): Promise<void> {
    setChoices(undefined);
    type('');
    panel.current?.querySelector('textarea')?.focus();
    const refusal = refusalOf(await send({ type: 'addRows', name, lines, numbers }));
    if (!refusal) return onAdded();
    const typedSince = readRowDraft(address);
    type(typedSince ? `${lines.trimEnd()}\n${typedSince}` : lines);
    const ways = await ask('rowReadings', { name, lines });
    if (ways.length > 1 && !numbers) setChoices(ways);
    else setError(refusal);
  }

  return (
    <div class="panel stack table-adding" ref={panel}>
      <Field
        label="New rows"
        hint={heading ? `The heading “${heading}” is left out.` : 'One to a line. Type them, or paste a whole list.'}
        error={error}
      >
        {(control) => (
          <TextArea
            {...control}
            rows={2}
            placeholder="2d4 wolves"
            autocapitalize="none"
            value={lines}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <InsertCall within={panel} />
        <button type="button" class="primary" onClick={() => add()}>
          <Plus /> Add {count > 1 ? counted(count, 'row') : 'row'}
        </button>
      </div>
      {choices && (
        <Sheet title="What are the numbers?" onClose={() => setChoices(undefined)}>
          {choices.map((reading) => (
            <Reading key={reading.numbers} reading={reading} onChoose={() => add(reading.numbers)} />
          ))}
        </Sheet>
      )}
    </div>
  );
}
