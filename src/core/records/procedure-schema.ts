import * as v from 'valibot';
import * as field from './fields';

// A travel procedure as data. docs/procedures.md says what each field does in play.

export const landSchema = v.picklist([
  'Settled',
  'Plains',
  'Hills',
  'Woods',
  'Desert',
  'Swamp',
  'Jungle',
  'Mountains',
  'Water',
]);

const MOST = 20;

function list<T extends v.GenericSchema>(item: T, what: string): v.GenericSchema<v.InferOutput<T>[]> {
  return v.pipe(v.array(item), v.maxLength(MOST, `There can be at most ${MOST} ${what}.`));
}

/** A plain union would report only that nothing matched. This reports what is wrong with the number. */
function numberOr<const W extends string>(
  number: v.GenericSchema<number>,
  words: readonly W[],
): v.GenericSchema<number | W> {
  return v.lazy((input) => (typeof input === 'string' ? v.picklist(words) : number));
}

const dieSides = field.whole('A die’s sides', 2, 100);
const timeOfDay = field.whole('A time of day', 0, 1439);

const outcome = {
  does: v.optional(
    v.union([
      v.picklist(['encounter', 'sign', 'weather']),
      v.object({ find: field.whole('The number of finds', 1, 99) }),
      v.object({ rations: field.text }),
    ]),
  ),
  /** For the card. It may hold dice and call tables. */
  text: v.optional(v.pipe(field.text, v.maxLength(1000, 'A result’s text can have at most 1,000 characters.'))),
};

export const checkSchema = v.object({
  /** Also the name of its die. */
  name: field.named('A check'),
  when: v.union([
    v.picklist(['enter', 'camp']),
    v.object({ once: v.picklist(['day', 'watch']) }),
    v.object({ every: numberOr(field.whole('A period, in minutes,', 1, 10_080), ['watch']) }),
  ]),
  /** The activities that a `once` or `every` check watches. Without this, everything but `site`. */
  during: v.optional(v.array(field.text)),
  /** The watches of the day in which it applies, from 1 at dawn. Without this, all. */
  watches: v.optional(v.array(field.whole('A watch', 1, 12))),
  /** Without this, one die. */
  count: v.optional(numberOr(field.whole('The number of dice', 1, 10), ['N'])),
  sides: dieSides,
  /** A face gives the first row that it fits, or nothing. */
  rows: list(v.object({ upTo: numberOr(field.whole('A row’s last face', 1, 100), ['N']), ...outcome }), 'rows'),
  /** An encounter comes after this die, less 1, in hours. */
  delay: v.optional(dieSides),
  /** It counts from nothing at each new order that it watches. */
  afresh: field.flag,
  /** It is thrown in safe hexes and bases too. */
  anywhere: field.flag,
  /** It is kept, but not thrown. */
  off: field.flag,
});

export const activitySchema = v.object({
  name: field.named('An activity'),
  /** Minutes, a watch, or the time that the hex takes to cross. */
  length: numberOr(field.whole('A length, in minutes,', 1, 10_080), ['watch', 'hex']),
  ...outcome,
});

/** The house rules that choosing a procedure sets. It sets the terrains' numbers too. */
export const procedureRules = {
  dawn: timeOfDay,
  nightfall: timeOfDay,
  watchHours: v.picklist([2, 3, 4, 6, 8], 'A watch is 2, 3, 4, 6 or 8 hours.'),
  watchNames: list(field.text, 'names of watches'),
  travelHours: field.whole('A day’s travel', 1, 24),
  awakeHours: field.whole('Hours awake', 1, 72),
  restHours: field.whole('A night’s rest', 1, 24),
  hexAcross: field.between('A hex’s size', 0.1, 1000),
  hexUnit: v.picklist(['miles', 'km']),
  paces: v.pipe(
    list(v.object({ name: field.text, mp: field.whole('A pace', 1, 99) }), 'paces'),
    v.minLength(1, 'A procedure needs a pace.'),
  ),
  /** By road a hex costs its MP × `times` − `less`, but no less than `least`. */
  road: v.object({
    times: field.between('A road’s share of the cost', 0.1, 1),
    less: field.between('A road’s saving', 0, 10),
    least: field.between('The least that a road costs', 0.25, 10),
  }),
  /** Multiplies a crossing that is begun at night. */
  darkTimes: field.between('The cost of darkness', 1, 10),
  /** Whether the party rolls for getting lost at every step off the road, or at the day's first. */
  lost: v.picklist(['never', 'hex', 'day']),
  checks: list(checkSchema, 'checks'),
  activities: list(activitySchema, 'activities'),
};

/** A preset, or the contents of a procedure file. */
export const procedureSchema = v.object({
  name: field.named('A procedure'),
  ...procedureRules,
  terrains: v.object(v.entriesFromList(landSchema.options, v.object({ mp: field.mp, n: field.n, lost: field.lost }))),
});
