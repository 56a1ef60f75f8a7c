// These are apart from the drawing's schema so that the page can use them without loading the validator.

/** The inks on offer. A stroke in any other is shown in the first. */
export const INKS = ['black', 'blue', 'green', 'red'] as const;

export const MOST_STROKES = 500;
export const MOST_POINTS = 2000;

export type Ink = (typeof INKS)[number];
