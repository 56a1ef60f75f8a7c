import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../../../core/records/procedure';
import type { Option } from '../../../kit/Choices';
import { Field } from '../../../kit/Field';
import { Input } from '../../../kit/Input';
import { Select } from '../../../kit/Select';
import { TextArea } from '../../../kit/TextArea';
import { readNumber } from '../../../shared/forms/NumberField';
import { UNITS, unitOf } from '../../../shared/time/span';

// The controls that stand as words in the editor's sentences. Their labels are for screen readers.

interface Props<T> {
  label: string;
  value: T;
  error?: string | undefined;
  onChange(value: T): void;
}

export function optionsOf<K extends string>(labels: Record<K, string>): Option<K>[] {
  const options: Option<K>[] = [];
  for (const value in labels) options.push({ value, label: labels[value] });
  return options;
}

/** What is not a number counts as 0, which every such field refuses. */
export function Amount({ value, onChange, ...field }: Props<number>): JSX.Element {
  const [text, setText] = useState('');
  const read = (typed: string): number => readNumber(typed) ?? 0;
  return (
    <Input
      {...field}
      hideLabel
      inputMode="decimal"
      value={read(text) === value ? text : String(value)}
      onInput={(typed) => {
        setText(typed);
        onChange(read(typed));
      }}
    />
  );
}

/** `value` is in minutes. */
export function Duration({ value, onChange, ...field }: Props<number>): JSX.Element {
  const [[count, unit], setParts] = useState([value / unitOf(value), unitOf(value)] as const);
  function change(toCount: number, toUnit: number): void {
    setParts([toCount, toUnit]);
    onChange(Math.round(toCount * toUnit));
  }
  return (
    <>
      <Amount {...field} value={count} onChange={(to) => change(to, unit)} />
      <Select label="Unit" hideLabel value={unit} options={UNITS} onChange={(to) => change(count, to)} />
    </>
  );
}

const RESULTS = optionsOf({
  encounter: 'an encounter',
  sign: 'a sign',
  weather: 'new weather',
  find: 'a find',
  rations: 'rations',
  text: 'your own words',
  nothing: 'nothing',
});

interface ResultProps {
  label: string;
  value: Outcome;
  /** The fault, if there is one, in a field of the outcome. */
  faultAt(path: string): string | undefined;
  onChange(value: Outcome): void;
}

export function Result({ label, value: { does, text }, faultAt, onChange }: ResultProps): JSX.Element {
  const detail = typeof does === 'object' && ('find' in does ? 'find' : 'rations');
  const kind = typeof does === 'string' ? does : detail || (text === undefined ? 'nothing' : 'text');
  const error = faultAt('does');

  function choose(to: typeof kind): void {
    const outcomes = { find: { find: 1 }, rations: { rations: '1d6' }, text: undefined, nothing: undefined };
    onChange({
      does: to === 'encounter' || to === 'sign' || to === 'weather' ? to : outcomes[to],
      text: to === 'text' ? (text ?? '') : undefined,
    });
  }

  return (
    <>
      <Select
        label={label}
        hideLabel
        error={detail ? undefined : error}
        value={kind}
        options={RESULTS}
        onChange={choose}
      />
      {typeof does === 'object' &&
        ('find' in does ? (
          <span class="rules-clause">
            of up to
            <Amount
              label={`${label}: features found`}
              error={error}
              value={does.find}
              onChange={(find) => onChange({ does: { find }, text })}
            />
            hidden features
          </span>
        ) : (
          <Input
            label={`${label}: dice of rations`}
            hideLabel
            error={error}
            value={does.rations}
            onInput={(rations) => onChange({ does: { rations }, text })}
          />
        ))}
      {text !== undefined && (
        <Field label={`${label}: words`} hideLabel error={faultAt('text')}>
          {(control) => (
            <TextArea
              {...control}
              rows={1}
              placeholder="For the card. Dice and {tables} are rolled."
              value={text}
              onInput={({ currentTarget }) => onChange({ does, text: currentTarget.value })}
            />
          )}
        </Field>
      )}
    </>
  );
}
