import * as v from 'valibot';
import * as field from './fields';

export const dieSchema = v.object({
  purpose: field.text,
  sides: field.count,
  face: field.count,
  /** A check comes up on this face or less. */
  target: v.optional(field.count),
  /** Not thrown this time: kept from an earlier search, or chosen. Or thrown, and dropped from the total. */
  mark: v.optional(v.picklist(['kept', 'chosen', 'dropped'])),
});

const standingSchema = v.object({
  id: field.text,
  name: field.text,
  hex: field.label,
  clock: field.time,
  /** All the party's minutes so far, by activity. */
  totals: v.record(field.text, field.count),
});

/** One fact of play, in the words it was rolled with. It is never replayed. */
export const eventSchema = v.object({
  kind: v.picklist([
    'travel',
    'explore',
    'search',
    'rest',
    'passed',
    'encounter',
    'find',
    'lazybones',
    'roll',
    'site',
    'timer',
    'weather',
    'warning',
    'note',
    'evening',
    'prep',
  ]),
  party: field.text,
  hex: field.label,
  /** Where the players thought they were, if lost. */
  believed: v.optional(field.label),
  time: field.time,
  /** The day and watch under the rules of the time. */
  day: field.count,
  watch: field.count,
  /** The outcome. */
  title: field.text,
  /** What to say aloud. */
  text: v.optional(field.text),
  /** The arithmetic, in words. */
  working: v.optional(field.text),
  dice: v.array(dieSchema),
  /** All that the players may know of it. Without this they know nothing. */
  players: v.optional(field.text),
  /** The id of the encounter, feature, note or day's weather. But for a find, a later event on it is a correction. */
  subject: v.optional(field.text),
  /** It is no event of its own: its words take the place of those of its subject. */
  amends: field.flag,
  found: field.flag,
  /** Where every party stood as an evening ended. */
  standings: v.optional(v.array(standingSchema)),
});

/** The events of a party's latest roll or action. */
export const cardSchema = v.object({ events: v.array(eventSchema) });

export type Die = v.InferOutput<typeof dieSchema>;
export type Standing = v.InferOutput<typeof standingSchema>;
export type LogEvent = v.InferOutput<typeof eventSchema>;
export type Card = v.InferOutput<typeof cardSchema>;
