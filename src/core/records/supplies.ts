import * as v from 'valibot';
import * as field from './fields';

export const MOST_CARRIED = 1_000_000;

export const supplySchema = v.object({
  id: field.text,
  name: field.text,
  amount: field.whole('An amount', 0, MOST_CARRIED),
  /** So many go (for each head, if `perHead`) every so many minutes in use. */
  uses: field.whole('The rate', 1, 1000),
  perHead: v.boolean(),
  everyMinutes: field.whole('The period, in minutes,', 1, 525_600),
  inUse: v.boolean(),
  /** A light: it is lit and put out, and each one is announced as it burns down. */
  burns: field.flag,
  /** Minutes in use since the last ones went. */
  elapsed: field.count,
  low: field.whole('The warning level', 0, MOST_CARRIED),
});

export const timerSchema = v.object({
  id: field.text,
  name: field.text,
  due: field.time,
  /** It comes round again after so many minutes. */
  every: v.optional(field.whole('A repeat, in minutes,', 1, 5_256_000)),
  /** The name of a table to roll when it falls due. */
  table: v.optional(field.text),
});

export type Supply = v.InferOutput<typeof supplySchema>;
export type Timer = v.InferOutput<typeof timerSchema>;
