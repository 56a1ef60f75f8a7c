import * as v from 'valibot';
import * as field from './fields';

/** The inks on offer. A stroke in any other is shown in the first. */
export const INKS = ['black', 'blue', 'green', 'red'] as const;

export const MOST_STROKES = 500;
export const MOST_POINTS = 2000;

const strokeSchema = v.object({ ink: field.text, points: v.array(v.tuple([v.number(), v.number()])) });

/** What the referee has drawn on one hex's diagram, in the same frame as its features' points. */
export const drawingSchema = v.object({ strokes: v.array(strokeSchema) });

export type Ink = (typeof INKS)[number];
export type Stroke = v.InferOutput<typeof strokeSchema>;
export type Drawing = v.InferOutput<typeof drawingSchema>;
