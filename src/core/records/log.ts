import * as v from 'valibot';
import { labelStyleSchema } from './campaign';
import { factsSchema } from './facts-schema';
import * as field from './fields';

export const dieSchema = v.object({
  purpose: field.text,
  sides: field.count,
  face: field.count,
  /** A check comes up on this face or less. */
  target: v.optional(field.count),
  /** A Fate die. It has 3 sides, and its faces 1, 2 and 3 stand for minus, blank and plus. */
  fate: field.flag,
  /** Not thrown this time: kept from an earlier search, or chosen. Or thrown, and dropped, exploded or a success. */
  mark: v.optional(v.picklist(['kept', 'chosen', 'dropped', 'exploded', 'success'])),
});

const standingSchema = v.object({
  id: field.text,
  name: field.text,
  hex: field.label,
  clock: field.time,
  /** All the party's minutes so far, by activity. */
  totals: v.record(field.text, field.count),
});

/** One thing that happened in play: its facts, and the words that were shown. It is never replayed. */
export const eventSchema = v.object({
  kind: v.picklist([
    'travel',
    'explore',
    'search',
    'rest',
    'passed',
    'check',
    'event',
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
  /** The hex that the party left, on the event that enters another. */
  from: v.optional(field.label),
  time: field.time,
  /** The day and watch under the rules of the time. */
  day: field.count,
  watch: field.count,
  /** Notes, preparation, loose dice and events saved in format 1 have none. */
  facts: v.optional(factsSchema),
  /** The outcome. */
  title: field.text,
  /** What to say aloud, up to any "Referee:". */
  text: v.optional(field.text),
  /** How the links in `text` write their labels, if it has any and they are not plain. */
  labelStyle: v.optional(labelStyleSchema),
  /** One quiet line for the dice. `wording/explain` gives the whole of it. */
  working: v.optional(field.text),
  dice: v.array(dieSchema),
  /** The most that the players may know of it. Without this they know nothing. `core/players` decides the rest. */
  players: v.optional(field.text),
  /** The words in `players` are the referee's, or from the referee's tables, and so are private until ticked. */
  own: field.flag,
  /** The id of a feature in `hex`. The players read it, as it is written today, after the words in `players`. */
  place: v.optional(field.text),
  /** The id of the encounter, feature, note or day's weather. But for a find, a later event on it is a correction. */
  subject: v.optional(field.text),
  /** It is no event of its own: its words take the place of those of its subject. */
  amends: field.flag,
  /** Who edited a note, and how it stood when they opened it, so that an edit made meanwhile in another tab is kept. */
  edit: v.optional(v.object({ by: field.text, was: field.text, wasShared: v.boolean() })),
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

/** An event before the engine has added its party, place and time. */
export type Happening = Pick<LogEvent, 'kind' | 'title'> & Partial<LogEvent>;
