import type { FeatureKind } from '../../../core/records/fields';
import type { Land } from '../../../core/records/rules';
import { css, deepened, mixed, type Rgb } from './rgb';

// The pictures of terrain and features. The map paints them on its canvas, and a hex's diagram draws them in SVG.

/** SVG paths in hundredths of a hex radius, standing on the origin and lit from the left. */
export interface Motif {
  body?: string;
  shade?: string;
  line?: string;
}

const peak: Motif = {
  body: 'M-36 0L-21-26L-15-23L0-52L12-30L17-33L38 0',
  shade: 'M0-52L12-30L17-33L38 0H7L12-10L2-22L6-32Z',
  line: 'M0-52L6-32L2-22L12-10M-15-23L-11-14',
};
const hill: Motif = {
  body: 'M-35 0C-23-5-17-27 0-27S22-7 36 0',
  shade: 'M1-27C17-26 22-7 36 0H10C16-9 12-21 1-27Z',
};
const fir: Motif = { body: 'M0-44L10-26H5L15-9H-15L-5-26H-10Z', shade: 'M0-44L10-26H5L15-9H0Z', line: 'M0-9V0' };
const oak: Motif = {
  body: 'M-9-10C-21-10-21-25-12-27C-13-42 12-43 12-27C22-25 20-10 9-10Z',
  shade: 'M12-27C22-25 20-10 9-10H-8C3-12 11-17 12-27Z',
  line: 'M0 0V-19M0-14L5-20',
};
const palm: Motif = {
  body: 'M2-32C-4-46-19-44-26-31C-16-36-6-35 2-32C-9-35-19-26-17-14C-12-24-5-29 2-32C9-29 16-24 20-14C24-27 13-35 2-32C10-36 19-36 29-31C23-45 8-46 2-32Z',
  shade: 'M2-32C9-29 16-24 20-14C24-27 13-35 2-32C-9-35-19-26-17-14C-12-24-5-29 2-32Z',
  line: 'M-2 0Q4-14 2-32',
};
const fern: Motif = { line: 'M0 0Q-3-14-14-14M0 0Q0-13 3-19M0 0Q6-10 15-9' };
const tuft: Motif = { line: 'M-4 0Q-5-7-11-10M0 0Q1-8-1-15M4 0Q6-7 11-10' };
const sward: Motif = { line: 'M-14 0Q0-4 14 0' };
const reeds: Motif = {
  body: 'M-2.5-22V-32Q0-36 2.5-32V-22Q0-19-2.5-22Z',
  shade: 'M-2.5-22V-32Q0-36 2.5-32V-22Q0-19-2.5-22Z',
  line: 'M0 0V-20M-5 0Q-6-10-13-17M5 0Q6-9 12-14M-19 1H19M-9 8H11',
};
const pool: Motif = { line: 'M-14 0H14M-5 7H8' };
const dune: Motif = {
  body: 'M-38 0C-22-2-12-16 2-18C12-12 22-3 38 0',
  shade: 'M2-18C12-12 22-3 38 0H3C11-6-2-10 2-18Z',
};
const cactus: Motif = {
  body: 'M-3.5 0V-11C-12-11-14-15-14-24Q-11-29-8-24C-8-18-7-17-3.5-17V-34Q0-40 3.5-34V-22C7-22 8-23 8-29Q11-34 14-29C14-20 12-16 3.5-16V0',
};
const wave: Motif = { line: 'M-22 0Q-14 1-11-6Q-8 1 0 1T11-6Q14 1 22 0' };
const cottage: Motif = {
  body: 'M-18 0V-16L-9-29H12L21-16V0Z',
  shade: 'M-9-29H12L21-16H0Z',
  line: 'M-9-29L0-16V0M0-16H21M-9 0V-9M11-7V-9M7-29V-35',
};
const furrows: Motif = { line: 'M-20 0l9-11M-10 0l9-11M0 0l9-11M10 0l9-11' };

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
