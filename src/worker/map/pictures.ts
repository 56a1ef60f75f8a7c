import { refuse } from '../../core/common/refusal';
import { cellOf, centreOf, type HexLabel, type Point } from '../../core/geometry/hex';
import { HEX_CORNERS, tilt, turn } from '../../core/geometry/subsections';
import type { Layout } from '../../core/records/campaign';
import type { Picture } from '../../core/records/map';

const LARGEST_FILE = 25 * 1024 * 1024;
/** An iPhone's canvas may stop at 16 megapixels. */
const [LONGEST_SIDE, MOST_PIXELS] = [4096, 12_000_000];

/** A picture ready to draw, and where it lies in hex radii. */
export interface PlacedImage extends Omit<Picture, 'file' | 'type'> {
  image: Blob;
}

/** A blank canvas to draw on. */
export function sheetOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  return canvas.getContext('2d') ?? refuse('This device has no room to draw the picture.');
}

/** The picture as it is kept: no larger than a phone can draw, and without the metadata that tells where a photo was taken. */
export async function scaledDown(file: Blob): Promise<{ image: Blob; aspect: number }> {
  if (file.size > LARGEST_FILE) refuse('That picture is over 25 MB. Save a smaller copy and try again.');
  const bitmap = await createImageBitmap(file).catch(() =>
    refuse('That file could not be read as a picture. Use a PNG, JPEG or WebP.'),
  );
  const { width, height } = bitmap;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));
  const sheet = sheetOf(width * scale, height * scale);
  sheet.fillStyle = '#fff';
  sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
  sheet.imageSmoothingQuality = 'high';
  sheet.drawImage(bitmap, 0, 0, sheet.canvas.width, sheet.canvas.height);
  bitmap.close();
  return { image: await sheet.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 }), aspect: width / height };
}

/** A new picture of only the parts inside these hexes, cropped to them. The rest never leaves the worker. */
export async function seenParts(
  whole: PlacedImage,
  seen: HexLabel[],
  layout: Layout,
): Promise<PlacedImage | undefined> {
  const { x, y, width, height, opacity } = whole;
  const centres = seen
    .map((label) => centreOf(cellOf(label), layout))
    .filter((at) => at.x > x - 1 && at.x < x + width + 1 && at.y > y - 1 && at.y < y + height + 1);
  if (centres.length === 0) return undefined;
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point): number =>
    centres.map((at) => at[axis]).reduce((a, b) => pick(a, b));
  const [left, top] = [Math.max(x, edge(Math.min, 'x') - 1), Math.max(y, edge(Math.min, 'y') - 1)];
  const [right, bottom] = [Math.min(x + width, edge(Math.max, 'x') + 1), Math.min(y + height, edge(Math.max, 'y') + 1)];

  const bitmap = await createImageBitmap(whole.image);
  const sheet = sheetOf(((right - left) * bitmap.width) / width, ((bottom - top) * bitmap.height) / height);
  sheet.scale(sheet.canvas.width / (right - left), sheet.canvas.height / (bottom - top));
  sheet.translate(-left, -top);
  const corners = HEX_CORNERS.map((corner) => turn(corner, tilt(layout)));
  for (const at of centres) {
    for (const [index, corner] of corners.entries())
      sheet[index ? 'lineTo' : 'moveTo'](at.x + corner.x, at.y + corner.y);
  }
  sheet.clip();
  sheet.drawImage(bitmap, x, y, width, height);
  bitmap.close();
  return {
    image: await sheet.canvas.convertToBlob(),
    x: left,
    y: top,
    width: right - left,
    height: bottom - top,
    opacity,
  };
}
