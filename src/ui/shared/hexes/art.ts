import type { FeatureKind } from '../../../core/records/fields';
import type { Land } from '../../../core/records/rules';
import { css, deepened, mixed, type Rgb } from './rgb';

// The pictures of terrain and features. The map paints them on its canvas, and a hex's diagram draws them in SVG.

/**
 * SVG paths in hundredths of a hex radius, standing on the origin and lit from the left. Every step is relative and none
 * is an arc, so that a diagram can move and scale a path as text.
 */
export interface Motif {
  body?: string;
  shade?: string;
  line?: string;
}

const peak: Motif = {
  body: 'm-36 0l15-26l6 3l15-29l12 22l5-3l21 33',
  shade: 'm0-52l12 22l5-3l21 33h-31l5-10l-10-12l4-10z',
  line: 'm0-52l6 20l-4 10l10 12m-27-13l4 9',
};
const hill: Motif = {
  body: 'm-35 0c12-5 18-27 35-27s22 20 36 27',
  shade: 'm1-27c16 1 21 20 35 27h-26c6-9 2-21-9-27z',
};
const fir: Motif = { body: 'm0-44l10 18h-5l10 17h-30l10-17h-5z', shade: 'm0-44l10 18h-5l10 17h-15z', line: 'm0-9v9' };
const oak: Motif = {
  body: 'm-9-10c-12 0-12-15-3-17c-1-15 24-16 24 0c10 2 8 17-3 17z',
  shade: 'm12-27c10 2 8 17-3 17h-17c11-2 19-7 20-17z',
  line: 'm0 0v-19m0 5l5-6',
};
const palm: Motif = {
  body: 'm2-32c-6-14-21-12-28 1c10-5 20-4 28-1c-11-3-21 6-19 18c5-10 12-15 19-18c7 3 14 8 18 18c4-13-7-21-18-18c8-4 17-4 27 1c-6-14-21-15-27-1z',
  shade: 'm2-32c7 3 14 8 18 18c4-13-7-21-18-18c-11-3-21 6-19 18c5-10 12-15 19-18z',
  line: 'm-2 0q6-14 4-32',
};
const fern: Motif = { line: 'm0 0q-3-14-14-14m14 14q0-13 3-19m-3 19q6-10 15-9' };
const tuft: Motif = { line: 'm-4 0q-1-7-7-10m11 10q1-8-1-15m5 15q2-7 7-10' };
const sward: Motif = { line: 'm-14 0q14-4 28 0' };
const reeds: Motif = {
  body: 'm-2.5-22v-10q2.5-4 5 0v10q-2.5 3-5 0z',
  shade: 'm-2.5-22v-10q2.5-4 5 0v10q-2.5 3-5 0z',
  line: 'm0 0v-20m-5 20q-1-10-8-17m18 17q1-9 7-14m-31 15h38m-28 7h20',
};
const pool: Motif = { line: 'm-14 0h28m-19 7h13' };
const dune: Motif = {
  body: 'm-38 0c16-2 26-16 40-18c10 6 20 15 36 18',
  shade: 'm2-18c10 6 20 15 36 18h-35c8-6-5-10-1-18z',
};
const cactus: Motif = {
  body: 'm-3.5 0v-11c-8.5 0-10.5-4-10.5-13q3-5 6 0c0 6 1 7 4.5 7v-17q3.5-6 7 0v12c3.5 0 4.5-1 4.5-7q3-5 6 0c0 9-2 13-10.5 13v16',
};
const wave: Motif = { line: 'm-22 0q8 1 11-6q3 7 11 7t11-7q3 7 11 6' };
const cottage: Motif = {
  body: 'm-18 0v-16l9-13h21l9 13v16z',
  shade: 'm-9-29h21l9 13h-21z',
  line: 'm-9-29l9 13v16m0-16h21m-30 16v-9m20 2v-2m-4-20v-6',
};
const furrows: Motif = { line: 'm-20 0l9-11m1 11l9-11m1 11l9-11m1 11l9-11' };

/** A motif, where it stands and its size. Those at the back come first. */
type Placing = [Motif, number, number, number];

// biome-ignore format: a line to each arrangement.
export const ARRANGEMENTS: Record<Land, Placing[][]> = {
  Settled: [
    [[cottage, -16, 2, 1.05], [oak, 32, -2, 0.7], [furrows, 10, 30, 1.1]],
    [[cottage, 18, -4, 0.85], [cottage, -20, 24, 1], [furrows, 30, 28, 0.8]],
    [[furrows, -24, -14, 0.9], [oak, -32, 26, 0.65], [cottage, 12, 22, 1.1]],
  ],
  Plains: [
    [[tuft, -22, -12, 0.9], [tuft, 26, 4, 1], [tuft, -10, 32, 0.9]],
    [[tuft, 12, -16, 0.9], [sward, -26, 0, 1], [tuft, -16, 28, 1], [sward, 28, 22, 0.9]],
    [[sward, 8, -24, 0.9], [tuft, -28, 10, 1], [tuft, 22, 26, 0.9]],
  ],
  Hills: [
    [[hill, 16, -4, 0.95], [hill, -12, 24, 1.15]],
    [[hill, -18, -6, 0.85], [hill, 26, 8, 0.75], [hill, -6, 30, 1]],
    [[hill, -12, 2, 1.15], [hill, 20, 28, 0.85], [tuft, -32, 28, 0.6]],
  ],
  Woods: [
    [[fir, 2, -2, 0.95], [oak, -27, 24, 1], [oak, 25, 30, 1.05]],
    [[oak, -20, 0, 0.95], [fir, 27, 10, 1.05], [fir, -2, 38, 1]],
    [[oak, 14, -2, 1], [fir, -28, 16, 1.05], [oak, 2, 38, 0.9], [fir, 36, 30, 0.7]],
  ],
  Desert: [
    [[dune, 10, -8, 1], [dune, -10, 24, 1.1]],
    [[dune, -12, 0, 1], [cactus, 22, 30, 1], [sward, -20, 28, 0.8]],
    [[dune, -14, -12, 0.8], [dune, 20, 8, 0.85], [dune, -10, 30, 0.9]],
  ],
  Swamp: [
    [[reeds, -20, 0, 1], [pool, 26, -14, 0.9], [reeds, 20, 28, 1]],
    [[reeds, 18, -4, 1], [pool, 26, 26, 0.8], [reeds, -22, 26, 0.9]],
    [[pool, -28, -16, 0.8], [reeds, 2, 14, 1.2], [fern, 36, 26, 0.7], [pool, -26, 30, 0.8]],
  ],
  Jungle: [
    [[palm, 18, 4, 1], [palm, -20, 30, 1.1], [fern, 22, 34, 1]],
    [[palm, -16, 6, 1.1], [oak, 28, 12, 0.8], [palm, 12, 40, 0.9], [fern, -30, 32, 0.9]],
    [[oak, -28, 6, 0.8], [palm, 6, 20, 1.35], [fern, -20, 34, 1], [fern, 30, 32, 0.9]],
  ],
  Mountains: [
    [[peak, 22, 12, 0.9], [peak, -12, 30, 1.3]],
    [[peak, -2, 18, 1.25], [peak, -30, 32, 0.65], [peak, 26, 36, 0.75]],
    [[peak, -22, 10, 0.85], [peak, 12, 32, 1.25]],
  ],
  Water: [
    [[wave, -12, -10, 0.9], [wave, 14, 20, 0.9]],
    [[wave, 12, -14, 0.8], [wave, -14, 16, 1]],
    [[wave, 0, 4, 1]],
  ],
};

export interface Tones {
  body: string;
  shade: string;
  line: string;
}

const WHITE = [255, 252, 240];

/** The ground's colour, moved toward the colour of its ink. `depth` runs from 0 to 1. */
export function toneOf(ground: Rgb, depth: number, dark: boolean): string {
  return css(dark ? mixed(ground, WHITE, depth * 0.55) : deepened(ground, depth));
}

/** The colours of a land's motifs on this ground. Faint ones can be written over. */
export function tonesOf(land: Land, ground: Rgb, dark: boolean, faint: boolean): Tones {
  const leafy = land === 'Woods' || land === 'Jungle';
  return {
    body: leafy || dark ? toneOf(ground, 0.16, dark) : css(mixed(ground, WHITE, 0.4)),
    shade: dark ? css(mixed(ground, [0, 0, 0], 0.22)) : toneOf(ground, leafy ? 0.42 : 0.3, dark),
    line: toneOf(ground, (land === 'Water' ? 0.6 : 1) * (faint ? 0.6 : 0.9), dark),
  };
}

/** In hundredths of the mark's size, about the origin. A find whose kind the players are not told is drawn as `other`. */
export const FEATURE_SHAPES: Record<FeatureKind, string> = {
  adventure: 'M0-120L105 0L0 120L-105 0Z',
  wonder: 'M0-130L36-44L124-40L56 20L78 108L0 58L-78 108L-56 20L-124-40L-36-44Z',
  landmark: 'M-85 0a85 85 0 1 0 170 0a85 85 0 1 0-170 0',
  settlement: 'M-85 90V-20L0-105L85-20V90Z',
  lair: 'M-100-75H100L0 105Z',
  other: 'M-105-55L-55-105L0-50L55-105L105-55L50 0L105 55L55 105L0 50L-55 105L-105 55L-50 0Z',
};
