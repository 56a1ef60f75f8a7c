import { signal } from '@preact/signals';
import type { Land, Terrain } from '../../../core/records/rules';
import { css, rgbOf } from './rgb';

const darkScheme = matchMedia('(prefers-color-scheme: dark)');

export const isDark = signal(darkScheme.matches);

darkScheme.addEventListener('change', ({ matches }) => {
  isDark.value = matches;
});

const LANDS: Record<Land, { light: string; dark: string }> = {
  Settled: { light: '#efd0ae', dark: '#63462f' },
  Plains: { light: '#e6e6ab', dark: '#54552c' },
  Hills: { light: '#e0cd98', dark: '#5f5133' },
  Woods: { light: '#c3d7a8', dark: '#3a5236' },
  Desert: { light: '#f6e3b4', dark: '#6b5a2b' },
  Swamp: { light: '#b3cfc4', dark: '#2f4f4a' },
  Jungle: { light: '#9fcb9f', dark: '#24502f' },
  Mountains: { light: '#d2cac4', dark: '#4e4a4c' },
  Water: { light: '#b4d2e8', dark: '#294760' },
};

/** A referee's own colour is paled or dimmed, so that whatever is written on it can be read. */
export function terrainColour({ like, colour }: Pick<Terrain, 'like' | 'colour'>, dark = isDark.value): string {
  if (!colour) return LANDS[like][dark ? 'dark' : 'light'];
  return css(rgbOf(colour).map((value) => (dark ? 16 + value * 0.32 : 140 + value * 0.44)));
}
