import * as v from 'valibot';
import * as field from './fields';

const strokeSchema = v.object({ ink: field.text, points: v.array(v.tuple([v.number(), v.number()])) });

/** What the referee has drawn on one hex's diagram, in the same frame as its features' points. */
export const drawingSchema = v.object({ strokes: v.array(strokeSchema) });

export type Stroke = v.InferOutput<typeof strokeSchema>;
export type Drawing = v.InferOutput<typeof drawingSchema>;
