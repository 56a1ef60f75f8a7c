import type { Wildness } from '../../../../core/records/fields';

// These repeat the theme's colours, as a canvas cannot read CSS and a PNG is always drawn light.
const LIGHT = {
  paper: '#f6f1e4',
  panel: '#fffdf7',
  ink: '#26211a',
  soft: '#675d4c',
  grid: '#e2d9c3',
  accent: '#9c3a1a',
  river: '#5b97c4',
  bank: '#d7e9f4',
  road: '#8a5f35',
  verge: '#fbf1d8',
  reach: '#1d5fae',
};

export type Colours = typeof LIGHT;

const DARK: Colours = {
  paper: '#181b19',
  panel: '#242825',
  ink: '#ece7d6',
  soft: '#b0aa98',
  grid: '#2b302c',
  accent: '#f0a068',
  river: '#5f9dcb',
  bank: '#1d3548',
  road: '#d9bd8c',
  verge: '#2d2519',
  reach: '#9ccaff',
};

export function coloursFor(dark: boolean): Colours {
  return dark ? DARK : LIGHT;
}

export const WILD_COLOURS: Record<Wildness, string> = {
  civilized: '#ffe98a',
  borderlands: '#d9772b',
  wilderlands: '#5a2d8f',
};

export const SERIF = 'Alegreya, Figures, ui-serif, Georgia, "Noto Serif", serif';
export const SANS = '-apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';
