import * as v from 'valibot';
import { grouped } from '../common/words';

export function whole(name: string, least: number, most: number): v.GenericSchema<number> {
  const message = `${name} must be a whole number from ${least} to ${grouped(most)}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function between(name: string, least: number, most: number): v.GenericSchema<number> {
  const message = `${name} must be a number from ${least} to ${grouped(most)}.`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export function named(what: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/\S/, `${what} needs a name.`));
}

export const text = v.string();
export const flag = v.optional(v.boolean());
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Minutes since the midnight before Day 1, so that moving dawn never moves a clock. */
export const time = v.pipe(v.number(), v.safeInteger());
export const label = v.pipe(v.string(), v.regex(/^-?\d{2,6}\.?-?\d{2,6}$/, 'A hex label looks like 0802.'));
export const colour = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'A colour looks like #88aa66.'));
export const grid = v.picklist([6, 12, 30], 'The search grid has 6, 12 or 30 subsections.');
export const pcs = whole('The number of PCs', 1, 99);
export const subsection = whole('A subsection', 1, 30);
export const mp = between('MP', 0.25, 99);
export const n = whole('N', 0, 10);
export const lost = whole('The chance of getting lost', 0, 6);
export const wildness = v.picklist(['civilized', 'borderlands', 'wilderlands']);
export const featureKind = v.picklist(['adventure', 'wonder', 'landmark', 'settlement', 'lair', 'other']);

export type Grid = v.InferOutput<typeof grid>;
export type Wildness = v.InferOutput<typeof wildness>;
export type FeatureKind = v.InferOutput<typeof featureKind>;
