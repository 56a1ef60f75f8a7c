export type Rgb = readonly number[];

/** Reads `#88aa66` and `rgb(136 170 102)`. */
export function rgbOf(colour: string): Rgb {
  if (colour.startsWith('#')) return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return colour.match(/\d+/g)?.map(Number) ?? [0, 0, 0];
}

export function css(colour: Rgb): string {
  return `rgb(${colour.map(Math.round).join(' ')})`;
}

export function mixed(colour: Rgb, other: Rgb, share: number): Rgb {
  return colour.map((value, at) => value + ((other[at] ?? 0) - value) * share);
}

/** The same colour, darker and more saturated. `depth` runs from 0 to 1. */
export function deepened(colour: Rgb, depth: number): Rgb {
  return colour.map((value) => 255 * (value / 255) ** (1 + depth * 1.5) * (1 - depth * 0.42));
}
