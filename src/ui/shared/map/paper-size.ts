import type { Box } from './draw/hex-index';

type Size = Pick<Box, 'width' | 'height'>;

/** An iPhone's canvas stops at 16,777,216 pixels. The rest is room for rounding, and for the least caption. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 8000;
/** Pixels to a hex radius. */
const [SMALLEST_SCALE, LARGEST_SCALE] = [2, 172];
/** The caption's height: as a share of the picture's width, and at the least in pixels. */
const [CAPTION_SHARE, LEAST_CAPTION] = [0.035, 28];

export interface PaperSize extends Size {
  /** Pixels to a hex radius. */
  scale: number;
  /** The pixels at the foot that hold the caption. They are part of `height`. */
  caption: number;
}

/** The largest canvas that a phone can draw, for a map of this size in hex radii and its caption. */
export function paperSize({ width, height }: Size): PaperSize {
  const fullHeight = height + width * CAPTION_SHARE;
  const scale = Math.min(
    LARGEST_SCALE,
    Math.sqrt(MOST_PIXELS / (width * fullHeight)),
    LONGEST_SIDE / width,
    (LONGEST_SIDE - LEAST_CAPTION) / fullHeight,
  );
  if (scale < SMALLEST_SCALE) throw new Error('The hexes are spread too widely to fit one picture.');
  const caption = Math.floor(Math.max(LEAST_CAPTION, width * scale * CAPTION_SHARE));
  return { scale, caption, width: Math.round(width * scale), height: Math.round(height * scale) + caption };
}
