import * as v from 'valibot';
import * as field from './fields';

const coordinate = field.between('A position', -1, 1);

export const featureSchema = v.object({
  id: field.text,
  name: field.text,
  kind: field.featureKind,
  point: v.object({ x: coordinate, y: coordinate }),
  concealment: field.whole('CS', 0, 99),
  /** For the players. */
  description: field.text,
  /** For the referee. */
  notes: field.text,
  moves: v.boolean(),
  status: v.picklist(['hidden', 'found', 'cleared']),
  /** Found while lost, so the players have it in the wrong hex. */
  astray: field.flag,
  /** The hex that they have it in. Without this, it is where they last took its hex to be. */
  believed: v.optional(field.label),
  /** Its words came from the referee's tables, and so are private until `ticked`. */
  own: field.flag,
  ticked: field.flag,
  /** A rumour has been told of it. */
  rumoured: field.flag,
});

/** Like searches are counted together, so that a hex does not grow with play. */
const searchTally = v.object({
  grid: field.grid,
  subsection: field.subsection,
  pcs: field.pcs,
  times: field.count,
  astray: field.flag,
});

export const hexSchema = v.object({
  label: field.label,
  /** A terrain's name. Without one the hex is blank, and is asked about on entry. */
  terrain: v.optional(field.text),
  name: field.text,
  notes: field.text,
  features: v.array(featureSchema),

  // Each of these overrides the region's or the terrain's.
  n: v.optional(field.n),
  mp: v.optional(field.mp),
  checks: field.flag,
  lost: v.optional(field.lost),
  wildness: v.optional(field.wildness),
  table: v.optional(field.text),
  faction: v.optional(field.text),

  /** A region's id. */
  region: v.optional(field.text),
  /** Stocked, marked empty, or once held a hidden feature. */
  prepared: field.flag,
  safe: field.flag,
  fortified: field.flag,
  /** It became a base while the party was lost, so the players have that base in the wrong hex. */
  baseAstray: field.flag,
  /** On the players' map. */
  seen: field.flag,
  /** A party has been here, whether it knew so or not. */
  visited: field.flag,
  /** The most PCs who have entered since it was prepared. */
  looked: v.optional(field.count),
  searches: v.optional(v.array(searchTally)),
  /** Watches searched by several search parties at once: the PCs of each, grouped by shared subsection. */
  splits: v.optional(v.array(v.object({ grid: field.grid, groups: v.array(v.array(field.pcs)), times: field.count }))),
  minutesExplored: v.optional(field.count),
  minutesSearched: v.optional(field.count),
});

export type Feature = v.InferOutput<typeof featureSchema>;
export type Hex = v.InferOutput<typeof hexSchema>;
