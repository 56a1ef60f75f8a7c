import * as v from 'valibot';

/** The difference between two JSON values: a new value, patches to some fields, or a splice of a list or a text. */
export type Patch =
  { fields: Record<string, Patch> } | { at: number; remove: number; insert: unknown[] | string } | { value?: unknown };

export const patchSchema: v.GenericSchema<Patch> = v.union([
  v.strictObject({
    fields: v.record(
      v.string(),
      v.lazy(() => patchSchema),
    ),
  }),
  v.strictObject({ at: v.number(), remove: v.number(), insert: v.union([v.array(v.unknown()), v.string()]) }),
  v.strictObject({ value: v.optional(v.unknown()) }),
]);

/** A shorter text is stored whole, as a splice would save nothing. */
const LONG_TEXT = 200;

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** The patch that turns `from` into `to`. */
export function diff(from: unknown, to: unknown): Patch {
  if (isPlainObject(from) && isPlainObject(to)) return diffFields(from, to);
  if (typeof from === 'string' && typeof to === 'string' && to.length > LONG_TEXT) return splice(from, to);
  if (!Array.isArray(from) || !Array.isArray(to)) return { value: to };
  return from.length === to.length ? diffFields(from, to) : splice(from, to);
}

function diffFields(from: object, to: object): Patch {
  const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (name) => !isSame(before.get(name), after.get(name)),
  );
  return { fields: Object.fromEntries(changed.map((name) => [name, diff(before.get(name), after.get(name))])) };
}

/** Keeps what the two share at each end, and replaces the middle. */
function splice(from: unknown[] | string, to: unknown[] | string): Patch {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  let end = 0;
  while (start < shorter && isSame(from[start], to[start])) start++;
  while (start + end < shorter && isSame(from.at(-1 - end), to.at(-1 - end))) end++;
  return { at: start, remove: from.length - start - end, insert: to.slice(start, to.length - end) };
}

/** Returns a new value. Where the patch does not fit, that part is `null`, which no record's schema accepts. */
export function applyPatch(from: unknown, patch: Patch): unknown {
  if ('fields' in patch) {
    if (!isPlainObject(from) && !Array.isArray(from)) return null;
    const fields = new Map<string, unknown>(Object.entries(from));
    for (const [name, inner] of Object.entries(patch.fields)) fields.set(name, applyPatch(fields.get(name), inner));
    if (Array.isArray(from)) return [...fields.values()];
    return Object.fromEntries([...fields].filter(([, value]) => value !== undefined));
  }
  if (!('at' in patch)) return patch.value;
  const { at, remove, insert } = patch;
  if (typeof from === 'string') return from.slice(0, at) + insert + from.slice(at + remove);
  return Array.isArray(from) ? [...from.slice(0, at), ...insert, ...from.slice(at + remove)] : null;
}
