import { refuse } from '../../core/common/refusal';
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
