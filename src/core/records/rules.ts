import * as v from 'valibot';
import * as field from './fields';
import { landSchema, procedureRules } from './procedure-schema';

const terrainSchema = v.object({
  name: field.named('A terrain'),
  /** The built-in terrain whose glyph, colour and tables it borrows. */
  like: landSchema,
  colour: v.optional(field.colour),
  mp: field.mp,
  n: field.n,
  /** Whether entering it rolls for encounters. */
  checks: v.boolean(),
  lost: field.lost,
  wildness: field.wildness,
  table: v.optional(field.text),
  faction: v.optional(field.text),
});

const die = field.whole('A die’s sides', 2, 30);

export const rulesSchema = v.pipe(
  v.object({
    /** The preset or the file that the procedure came from. It may have been edited since. */
    procedureName: field.text,
    ...procedureRules,
    terrains: v.pipe(v.array(terrainSchema), v.minLength(1, 'A campaign needs a terrain.')),
    turnMinutes: field.whole('A turn', 1, 60),
    /** How many hexes away the party sees, for the players' map. 0 is its own hex only. */
    sight: field.whole('How far the party sees', 0, 2),

    grid: field.grid,
    concealmentDie: die,
    concealmentBonus: field.whole('The Concealment bonus', 0, 30),
    searchDie: die,

    /** The share of hexes with an obvious feature, in twelfths so that a third is exact. */
    obviousTwelfths: field.whole('The share of obvious features', 0, 6),
    sparseCap: field.whole('The most features in a sparse hex', 1, 9),
    /** The faces of a d6 from which a sparse hex gets a first and a second hidden feature. 7 is never. */
    oneHiddenFrom: field.whole('The roll for one hidden feature', 1, 7),
    twoHiddenFrom: field.whole('The roll for two hidden features', 1, 7),
    /** How far fortifying lowers N. */
    tamingN: field.whole('The fall in N', 0, 10),
    featureCap: field.whole('The most features before Specials revisit', 1, 99),
    reaction: v.boolean(),
    surprise: v.boolean(),
    distance: v.boolean(),
  }),
  v.check((rules) => rules.dawn < rules.nightfall, 'Nightfall must come after dawn.'),
);

export type Land = v.InferOutput<typeof landSchema>;
export type Terrain = v.InferOutput<typeof terrainSchema>;
export type Rules = v.InferOutput<typeof rulesSchema>;
