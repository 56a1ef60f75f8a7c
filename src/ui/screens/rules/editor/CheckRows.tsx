import { Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { saySpan } from '../../../../core/dice/spans';
import type { Check } from '../../../../core/records/procedure';
import type { Option } from '../../../kit/Choices';
import { Problem } from '../../../kit/Field';
import { Select } from '../../../kit/Select';
import { Result } from './words';

type Row = Check['rows'][number];

const DELAYS = [undefined, 2, 3, 4, 6, 8, 10, 12, 20, 24];
const MOST_SIDES = 100;

interface Props {
  check: Check;
  faultAt(path: string): string | undefined;
  change(fields: Partial<Check>): void;
}

function firstFreeFace(rows: Row[]): number {
  return Math.max(0, ...rows.map(({ upTo }) => (upTo === 'N' ? 0 : upTo))) + 1;
}

/** The faces that a row could take. Those that it has are always among them, even if they are wrong. */
function facesOf({ rows, sides }: Check, index: number, upTo: Row['upTo']): Option<Row['upTo']>[] {
  const above = rows.slice(0, index);
  const low = firstFreeFace(above);
  const followsN = above.some((row) => row.upTo === 'N');
  const free = Array.from({ length: Math.min(sides, MOST_SIDES) - low + 1 }, (_, more) => low + more);
  return [...new Set([...free, upTo, 'N' as const])].map((high) => ({
    value: high,
    label: high === 'N' || followsN ? `${high} or less` : saySpan({ low: Math.min(low, high), high }),
  }));
}

/** "on 1–2, an encounter", for each row of a check. */
export function CheckRows({ check, faultAt, change }: Props): JSX.Element {
  const { rows, sides, delay } = check;
  const next = firstFreeFace(rows);

  function changeRow(index: number, fields: Partial<Row>): void {
    change({ rows: rows.map((row, at) => (at === index ? { ...row, ...fields } : row)) });
  }

  return (
    <>
      {rows.map((row, index) => (
        <div key={index} class="rules-line">
          <div class="rules-clause">
            on
            <Select
              label={`Faces of result ${index + 1}`}
              hideLabel
              error={faultAt(`rows.${index}.upTo`)}
              value={row.upTo}
              options={facesOf(check, index, row.upTo)}
              onChange={(upTo) => changeRow(index, { upTo })}
            />
            <Result
              label={`Result ${index + 1}`}
              value={row}
              faultAt={(field) => faultAt(`rows.${index}.${field}`)}
              onChange={(outcome) => changeRow(index, outcome)}
            />
          </div>
          <button
            type="button"
            class="icon quiet"
            aria-label={`Remove result ${index + 1}`}
            disabled={rows.length === 1}
            onClick={() => change({ rows: rows.filter((_, at) => at !== index) })}
          >
            <X />
          </button>
        </div>
      ))}
      <Problem>{rows.some((_, index) => faultAt(`rows.${index}`)) ? undefined : faultAt('rows')}</Problem>
      {next <= sides && (
        <button type="button" onClick={() => change({ rows: [...rows, { upTo: next, text: '' }] })}>
          <Plus /> Add a result
        </button>
      )}
      {rows.some(({ does }) => does === 'encounter') && (
        <div class="rules-clause">
          An encounter comes
          <Select
            label="Delay"
            hideLabel
            value={delay}
            options={[...new Set([...DELAYS, delay])].map((value) => ({
              value,
              label: value ? `after 1d${value}−1 hours` : 'at once',
            }))}
            onChange={(to) => change({ delay: to })}
          />
        </div>
      )}
    </>
  );
}
