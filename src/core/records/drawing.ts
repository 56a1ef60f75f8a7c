import * as v from 'valibot';
import * as field from './fields';

/** What the referee has drawn on one hex's diagram, in the same frame as its features' points. */
export const drawingSchema = v.object({
  strokes: v.array(v.object({ ink: field.text, points: v.array(v.tuple([v.number(), v.number()])) })),
});

export type Drawing = v.InferOutput<typeof drawingSchema>;
