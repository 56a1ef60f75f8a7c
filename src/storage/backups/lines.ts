import * as v from 'valibot';
import { count } from '../../core/records/fields';
import type { Entry } from '../database';

// A backup is JSON Lines: a title, a line for each stored entry, and an end. See docs/save-format.md.

export const titleSchema = v.object({
  hexwatch: v.literal('backup'),
  format: count,
  name: v.string(),
  hexes: count,
  tables: count,
  /** These are missing from a backup of format 1, or of a campaign too damaged to tell. */
  identity: v.optional(v.string()),
  whereabouts: v.optional(v.string()),
  playedAt: v.optional(count),
});

export const endSchema = v.object({ hexwatch: v.literal('end'), entries: count });

const knownKey = v.union([
  v.strictTuple([v.picklist(['log', 'undo']), count]),
  v.strictTuple([v.literal('hexes'), v.pipe(v.string(), v.regex(/^-?\d+,-?\d+$/))]),
  v.strictTuple([v.literal('record'), v.pipe(v.string(), v.regex(/^[a-z][\w-]*$/)), v.string()]),
  v.strictTuple([v.picklist(['head', 'lineage'])]),
  v.strictTuple([v.literal('file'), v.string()]),
  v.strictTuple([v.literal('set-aside'), count, v.string()]),
]);

const entrySchema = v.object({
  key: v.array(v.union([v.string(), v.number()])),
  value: v.optional(v.unknown()),
  bytes: v.optional(v.string()),
  /** The key is of an unknown shape, but was stored so. Without this mark, such a key means a damaged file. */
  strange: v.optional(v.boolean()),
});

export type Title = v.InferOutput<typeof titleSchema>;

/** A multiple of three, so that the pieces join without padding. */
const PIECE = 3 * 4096;

function toBase64(bytes: Uint8Array): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += PIECE) {
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE))));
  }
  return pieces.join('');
}

function fromBase64(text: string): ArrayBuffer {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)).buffer;
}

export function lineOf({ key: [, ...key], value }: Entry): string {
  const line = (held: object): string =>
    `${JSON.stringify({ key, ...held, strange: v.is(knownKey, key) ? undefined : true })}\n`;
  if (value instanceof ArrayBuffer) return line({ bytes: toBase64(new Uint8Array(value)) });
  try {
    return line({ value });
  } catch {
    // Only a damaged value has no JSON, and it must not stop the rest from getting out.
    return line({ value: null });
  }
}

/** The entry that a line holds, placed in the campaign `id`. It throws if the line holds none. */
export function entryOf(id: string, line: unknown): Entry {
  const { key, value, bytes, strange } = v.parse(entrySchema, line);
  if (!strange) v.assert(knownKey, key);
  return { key: [id, ...key], value: bytes === undefined ? value : fromBase64(bytes) };
}
