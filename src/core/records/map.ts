import * as v from 'valibot';
import * as field from './fields';

export const regionSchema = v.object({
  id: field.text,
  name: field.text,
  colour: field.colour,
  table: v.optional(field.text),
  faction: v.optional(field.text),
});

/** A road, a river or any other line. Its waypoints need not be neighbours, or on the map. */
export const pathSchema = v.object({
  id: field.text,
  kind: field.text,
  name: field.text,
  waypoints: v.array(field.label),
});

/** Where the referee's own map lies under the grid. Its bytes are stored apart, once, under `file`. */
export const pictureSchema = v.object({
  file: field.text,
  type: field.text,
  /** Its top left corner and size, in hex radii from the centre of 0000. */
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
  opacity: field.between('Opacity', 0, 1),
  /** The referee has said that the players may see it, in the hexes that they have seen. */
  forPlayers: field.flag,
});

export type Region = v.InferOutput<typeof regionSchema>;
export type Path = v.InferOutput<typeof pathSchema>;
export type Picture = v.InferOutput<typeof pictureSchema>;
