import type { JSX } from 'preact';
import type { Rules } from '../../../core/records/rules';
import { formatTime, readTime } from '../../../core/time/clock';
import { Select } from '../../kit/Select';
import { Switch } from '../../kit/Switch';
import { NumberField } from '../../shared/forms/NumberField';
import { TextField } from '../../shared/forms/TextField';
import { DICE } from '../../shared/odds/dials';
import { act, type Request } from '../../shared/session/send';
import { view } from '../../shared/session/view';

// A control for each kind of house rule. Its hint says whose rule it is.

type RuleName = Exclude<keyof Rules, 'terrains' | 'paces' | 'checks' | 'activities'>;
type RuleOf<T> = { [K in RuleName]: T extends Rules[K] ? K : never }[RuleName];

export function setting<K extends RuleName>(rule: K, value: Rules[K]): Request {
  return { type: 'editRules', fields: { [rule]: value } };
}

export function choice<K extends RuleName>(rule: K): { value: Rules[K]; onChange(value: Rules[K]): Promise<boolean> } {
  return { value: view.rules.value[rule], onChange: (value) => act(setting(rule, value)) };
}

export function number(rule: RuleOf<number>, label: string, hint: string): JSX.Element {
  return <NumberField {...{ label, hint }} value={view.rules.value[rule]} command={(value) => setting(rule, value)} />;
}

export function die(rule: RuleOf<number>, label: string, hint: string): JSX.Element {
  return <Select {...{ label, hint }} options={DICE} {...choice(rule)} />;
}

export function toggle(rule: RuleOf<boolean>, label: string, hint: string): JSX.Element {
  const { value, onChange } = choice(rule);
  return <Switch {...{ label, hint, onChange }} checked={value} />;
}

export function time(rule: 'dawn' | 'nightfall', label: string, hint: string): JSX.Element {
  function command(text: string): Request | string {
    const minute = readTime(text);
    return minute === undefined ? 'Give a time of day, such as 06:00.' : setting(rule, minute);
  }
  return <TextField {...{ label, hint, command }} type="time" value={formatTime(view.rules.value[rule])} />;
}
