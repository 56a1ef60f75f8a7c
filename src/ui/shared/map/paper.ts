import { drawScene, extentOf } from './draw/draw';
import { inksFor, SERIF } from './draw/inks';
import { contextOf, newCanvas } from './draw/pen';
import type { Scene } from './draw/scene';

/** An iPhone's canvas may stop at 16 megapixels. */
const [MOST_PIXELS, LONGEST_SIDE] = [15_000_000, 8000];
/** Pixels to a hex radius. */
const [SMALLEST, LARGEST] = [2, 172];
/** In hex radii. */
const MARGIN = 0.8;

/** The whole map in daylight colours, as large as a phone can draw it, with a caption at its foot. */
function wholeMap(scene: Scene, caption: string): HTMLCanvasElement {
  const box = extentOf(scene);
  const [width, height] = [Math.max(6, box.width) + MARGIN * 2, box.height + MARGIN * 2];
  const radius = Math.min(LARGEST, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  if (radius < SMALLEST) throw new Error('The hexes are spread too widely to fit one picture.');
  const density = radius > 60 ? 2 : 1;
  const foot = Math.round(Math.max(28, width * radius * 0.035));
  const canvas = newCanvas(Math.round(width * radius), Math.round(height * radius) + foot);
  const frame = { x: box.x + (box.width - width) / 2, y: box.y - MARGIN, scale: radius / density, density };
  drawScene(canvas, { ...scene, dark: false, selected: undefined }, frame);

  const [ink, inks] = [contextOf(canvas), inksFor(false)];
  ink.resetTransform();
  ink.fillStyle = inks.panel;
  ink.fillRect(0, canvas.height - foot, canvas.width, foot);
  Object.assign(ink, { fillStyle: inks.ink, font: `700 ${foot * 0.5}px ${SERIF}` });
  ink.fillText(caption, canvas.width / 2, canvas.height - foot / 2, canvas.width * 0.95);
  return canvas;
}

export async function pngOf(scene: Scene, caption: string, name: string): Promise<File> {
  const canvas = wholeMap(scene, caption);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  canvas.width = 0;
  if (!blob) throw new Error('This device has no room for so large a picture.');
  return new File([blob], name, { type: blob.type });
}

/** Takes away the sheet that was printed. Phones give no sure sign that printing is over, so it waits for this. */
export function clearPaper(): void {
  document.querySelector('.map-paper')?.remove();
}

/** While the sheet is in the page, it is all that prints. */
export async function printMap(scene: Scene, caption: string): Promise<void> {
  clearPaper();
  document.body.append(Object.assign(wholeMap(scene, caption), { className: 'map-paper' }));
  print();
}
