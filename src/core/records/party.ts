import * as v from 'valibot';
import { timeCategorySchema } from './facts-schema';
import * as field from './fields';
import { dieSchema } from './log';
import { supplySchema, timerSchema } from './supplies';

/** The limit is far above any that play can reach. It keeps a damaged backup from running the clock without end. */
const duration = field.whole('A number of minutes', 0, 1_000_000);
const sleepSchema = v.object({ wokeAt: field.time, restedMinutes: field.count });

const activitySchema = v.variant('kind', [
  /** Pay for the crossing under way; then, if there is a `to`, enter and cross that. */
  v.object({ kind: v.literal('travel'), to: v.optional(field.label) }),
  v.object({ kind: v.literal('journey') }),
  v.object({ kind: v.literal('explore'), minutes: duration, left: duration, untilSomething: field.flag }),
  v.object({
    kind: v.literal('search'),
    minutes: duration,
    left: duration,
    grid: field.grid,
    /** The referee's choice for this search, in place of the procedure's. */
    checks: v.optional(v.picklist(['watch', 'hourly', 'none'])),
    /** The feature that this search rolled for an unprepared hex. */
    added: v.optional(field.text),
    parties: v.array(v.object({ pcs: field.pcs, subsection: field.subsection })),
    /** Thrown so far, for the card at the end. */
    dice: v.array(dieSchema),
    /** To go on, watch after watch, until a find or dusk. Between watches, `left` is 0. */
    untilFound: field.flag,
  }),
  v.object({ kind: v.literal('rest'), minutes: duration, left: duration }),
  /** The watch that a Lazybones roll stands for. */
  v.object({ kind: v.literal('lazybones'), minutes: duration, left: duration }),
  v.object({ kind: v.literal('night'), until: field.time }),
  /** One of the procedure's own activities. */
  v.object({ kind: v.literal('activity'), name: field.text, minutes: duration, left: duration }),
]);

const encounterSchema = v.object({
  id: field.text,
  who: field.text,
  /** `who` before its dice were rolled, so that "how many" can be rolled again. */
  whoDice: v.optional(field.text),
  /** The table could not be rolled, and `who` says why. */
  unrolled: field.flag,
  /** `who` was typed, or came from the referee's own tables, so the players read it only once it is ticked. */
  own: field.flag,
  about: v.optional(field.text),
  /** The table that says what it is about, where its row names one. */
  aboutTable: v.optional(field.text),
  reaction: v.optional(field.text),
  surprise: v.optional(field.text),
  distance: v.optional(field.text),
  /** The feature that it turned up, revisited or was pinned as. */
  feature: v.optional(field.text),
  /** Whether it made, revealed, revealed and stopped, or was pinned as that feature, which a reroll takes back. */
  placed: v.optional(v.picklist(['made', 'revealed', 'caught', 'pinned'])),
  /** Which search party meets it. */
  by: v.optional(field.text),
  /** Brought forward because the party was leaving its hex. */
  early: field.flag,
  /** The PC who is awake in camp. */
  onWatch: v.optional(field.text),
  /** It is what left the last sign. */
  signed: field.flag,
});

/** A roll on a wandering table. */
const wandererSchema = v.object({
  text: field.text,
  /** The same, with the dice in it not yet rolled. */
  textDice: field.text,
  own: v.boolean(),
  special: v.boolean(),
  place: v.optional(field.featureKind),
  /** The table of motives that its row names. */
  about: v.optional(field.text),
});

const waitingSchema = v.object({
  id: field.text,
  due: field.time,
  by: v.optional(field.text),
  early: field.flag,
  /** It goes with the party from hex to hex and keeps its hour. Any other belongs to the hex. */
  follows: field.flag,
});

/** Who they are. */
const members = {
  name: field.text,
  pcs: field.pcs,
  names: v.array(field.text),
  /** They eat, but neither spot nor search. */
  hirelings: field.whole('The number of hirelings', 0, 9999),
  /** An index into the house rules' paces. */
  pace: field.count,
};

/** Where they are, and where they are going. */
const place = {
  hex: field.label,
  /** Where the players think they are, while lost. */
  believed: v.optional(field.label),
  /** The latest hexes entered, oldest first. Those entered while lost have the hex that the players believed. */
  trail: v.array(v.object({ hex: field.label, believed: v.optional(field.label) })),
  /** An unfinished crossing. Without `from` the party is already on its way back. */
  crossing: v.optional(
    v.object({
      from: v.optional(field.label),
      believedFrom: v.optional(field.label),
      spent: duration,
      owed: duration,
    }),
  ),
  /** The hexes still to enter on a journey, as the party believes them. It outlasts a Stop and a night's rest. */
  journey: v.optional(v.array(field.label)),
  /** `burntOut` is set once the last light has died inside it. */
  site: v.optional(v.object({ name: field.text, since: field.time, burntOut: field.flag })),
};

/** What time it is for them, and how they have spent it. */
const time = {
  clock: field.time,
  /** The last 24 hours, by activity. */
  spans: v.array(v.object({ doing: timeCategorySchema, from: field.time, to: field.time })),
  /** All the minutes since the party set out, by activity. */
  totals: v.record(timeCategorySchema, field.count),
  sleep: sleepSchema,
  /** What time passed by hand counts as. */
  countAs: timeCategorySchema,
  /** The time just passed by hand, which can still be counted as something else. */
  byHand: v.optional(v.object({ from: field.time, doing: timeCategorySchema, sleep: sleepSchema })),
};

/** What they are in the middle of. */
const underway = {
  /** What was interrupted, and can be continued. */
  activity: v.optional(activitySchema),
  waiting: v.array(waitingSchema),
  /** By a check's name: the day or watch in which it was last thrown. See `periodOf`. */
  lastThrown: v.optional(v.record(field.text, field.count)),
  /** By a check's name: the minutes counted towards its next throw. */
  counted: v.optional(v.record(field.text, field.count)),
  /** The day of the last roll for getting lost. */
  lostRolledOn: v.optional(field.count),
  /** Whoever left the last sign, and will be the next encounter. */
  sign: v.optional(wandererSchema),
  /** The encounters in front of the party, until it moves on. */
  met: v.array(encounterSchema),
};

export const partySchema = v.object({
  id: field.text,
  ...members,
  ...place,
  ...time,
  ...underway,
  supplies: v.array(supplySchema),
  timers: v.array(timerSchema),
});

export type TimeCategory = v.InferOutput<typeof timeCategorySchema>;
export type Activity = v.InferOutput<typeof activitySchema>;
export type Underway<K extends Activity['kind']> = Extract<Activity, { kind: K }>;
export type Encounter = v.InferOutput<typeof encounterSchema>;
export type Wanderer = v.InferOutput<typeof wandererSchema>;
export type Waiting = v.InferOutput<typeof waitingSchema>;
export type Party = v.InferOutput<typeof partySchema>;
