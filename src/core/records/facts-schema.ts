import * as v from 'valibot';
import { count, featureKind, flag, label, text, time } from './fields';

// What the procedures decide, with no sentences. `core/wording` says them. Names in them are as they stood at the time.

const amount = v.number();

export const timeCategorySchema = v.picklist(['travel', 'explore', 'search', 'rest', 'site', 'other']);
export const outcomeKindSchema = v.picklist(['encounter', 'sign', 'weather', 'find', 'rations', 'text']);

/** One of the procedure's checks, as it was thrown. */
export const checkSchema = v.object({
  name: text,
  sides: count,
  /** The hex's N, if it set the number of dice or the faces that count. */
  n: v.optional(count),
  dicePerN: flag,
  /** The faces that bring an encounter. */
  encounterOn: v.array(count),
  /** `delay` is the face of the delay die, and `due` is when the encounter comes. */
  throws: v.array(
    v.object({ face: count, brings: v.optional(outcomeKindSchema), delay: v.optional(count), due: v.optional(time) }),
  ),
});
const checks = v.array(checkSchema);

/** A feature of the event's hex. */
export const featureSchema = v.object({ id: text, name: text });
/** The features that had been found before the party arrived. */
const known = v.array(featureSchema);

/** One search party's roll. `total` is the face and whatever is added to it. */
const searchRoll = { subsection: count, pcs: count, face: count, total: count };
const missedSchema = v.object({ name: text, concealment: count });

function facts<const K extends string, E extends v.ObjectEntries>(
  kind: K,
  entries: E,
): v.ObjectSchema<{ kind: v.LiteralSchema<K, undefined> } & E, undefined> {
  return v.object({ kind: v.literal(kind), ...entries });
}

/** `where` is the hex's label and name, and `knownAs` is the label that the players take it to have. */
const travel = [
  facts('entered', {
    where: text,
    knownAs: label,
    /** The hex that the players think they have left. */
    knownFrom: v.optional(label),
    terrain: text,
    road: flag,
    dark: flag,
    /** The whole cost, and how much of it is the weather's. */
    mp: amount,
    weatherMp: amount,
    minutes: count,
    /** The roll for getting lost, which fails on `chance` or less. */
    lost: v.optional(v.object({ face: count, chance: count, veer: v.optional(v.picklist(['left', 'right'])) })),
    /** They veered, and do not know where they are. */
    strayed: flag,
    checks,
    known,
  }),
  facts('crossed', { where: text, minutes: count, known }),
  facts('turnedBack', { where: text, knownAs: label, minutes: count, known }),
  facts('placed', { where: text, knownAs: label, known }),
  facts('foundTheWay', { knownAs: label }),
  facts('journeyEnded', { where: text, believed: v.optional(label) }),
  /** The day's travel is used up, with `owed` minutes of this hex still to cross. They may camp or push on. */
  facts('daySpent', { where: text, owed: count }),
] as const;

const searching = [
  facts('lazybones', {
    outcome: v.picklist(['found', 'staysHidden', 'wrongSpot']),
    /** Where: the subsection that holds the content, against each search's `subsection`. */
    content: count,
    /** How well: `score` is the face and its bonus, against each search's `total`. */
    concealment: v.object({ face: count, score: count }),
    searches: v.array(v.object(searchRoll)),
    /** Which search of this hex it is, from 1, and the subsections tried so far. */
    attempt: count,
    tried: v.array(count),
  }),
  /** What Lazybones found. It is not on the map. */
  facts('identified', {
    name: text,
    description: text,
    notes: text,
    featureKind,
    own: flag,
    /** The feature that it has since been drawn as. */
    drawnAs: v.optional(text),
  }),
  facts('searched', {
    outcome: v.picklist(['found', 'staysHidden', 'wrongSpot', 'nothingHere']),
    searches: v.array(v.object({ ...searchRoll, found: count, missed: v.array(missedSchema) })),
    checks,
    /** A feature that this search added to an unprepared hex, and did not find. */
    added: v.optional(featureSchema),
  }),
  facts('searchBrokenOff', { minutes: count, subsections: v.array(count), checks }),
  facts('found', {
    feature: featureSchema,
    how: v.picklist(['spotted', 'searched', 'revealed']),
    concealment: count,
    pcs: count,
    search: v.optional(v.object(searchRoll)),
    /** The app has just rolled it and added it to the hex. */
    added: flag,
  }),
] as const;

const activities = [
  facts('explored', { minutes: count, checks }),
  facts('camped', { checks }),
  facts('rested', { minutes: count, finished: v.optional(v.picklist(['night', 'atOnce', 'inParts'])) }),
  /** One of the procedure's own activities. */
  facts('worked', { name: text, minutes: count, finished: flag }),
  facts('watchSpent', { minutes: count, finished: flag }),
] as const;

/** `source` is the name of the check or the activity that it came from. */
const outcomes = [
  /** Checks that belong to no other event. */
  facts('checked', { checks }),
  facts('encounter', {
    /** The PC who is awake in camp. */
    onWatch: v.optional(text),
    /** It is what left the last sign. */
    signed: flag,
    early: flag,
    /** The place that the encounter has added to the hex. */
    added: v.optional(featureSchema),
  }),
  facts('sign', { source: text, who: text }),
  facts('happened', { source: text }),
  facts('nothingToFind', { source: text }),
  /** `carried` is the new total, if the party has a supply named Rations. */
  facts('rations', { source: text, gained: count, carried: v.optional(count) }),
] as const;

const clock = [
  facts('passed', {
    by: v.picklist(['turn', 'hour', 'watch']),
    from: time,
    minutes: count,
    countedAs: timeCategorySchema,
    cutShort: flag,
  }),
  facts('recounted', { from: time, minutes: count, countedAs: timeCategorySchema }),
  facts('clockSet', {}),
  facts('enteredSite', { name: text, turnMinutes: count }),
  facts('leftSite', { name: text, minutes: count, lightsOut: flag }),
  facts('timer', { name: text, next: v.optional(time), table: v.optional(text) }),
  facts('weather', { mp: amount }),
  facts('tired', { of: v.picklist(['travel', 'awake']), hours: count }),
  facts('supply', { name: text, left: count, used: count, short: count, low: flag, burns: flag }),
  facts('lightsOut', {}),
  facts('inTheDark', {}),
] as const;

export const factsSchema = v.variant('kind', [...travel, ...searching, ...activities, ...outcomes, ...clock]);
