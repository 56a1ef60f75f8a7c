import { coloursFor, SERIF } from './draw/colours';
import { drawScene, extentOf } from './draw/draw';
import { contextOf, newCanvas } from './draw/pen';
import type { Scene } from './draw/scene';
import { paperSize } from './paper-size';

/** In hex radii. */
const MARGIN = 0.8;

/** The whole map in daylight colours, as large as a phone can draw it, with a caption at its foot. */
function wholeMap(scene: Scene, caption: string): HTMLCanvasElement {
  const box = extentOf(scene);
  const [width, height] = [Math.max(6, box.width) + MARGIN * 2, box.height + MARGIN * 2];
  const size = paperSize({ width, height });
  const density = size.scale > 60 ? 2 : 1;
  const canvas = newCanvas(size.width, size.height);
  const frame = { x: box.x + (box.width - width) / 2, y: box.y - MARGIN, scale: size.scale / density, density };
  drawScene(canvas, { ...scene, dark: false, selected: undefined }, frame);

  const [ctx, colours] = [contextOf(canvas), coloursFor(false)];
  ctx.resetTransform();
  ctx.fillStyle = colours.panel;
  ctx.fillRect(0, canvas.height - size.caption, canvas.width, size.caption);
  Object.assign(ctx, { fillStyle: colours.ink, font: `700 ${size.caption * 0.5}px ${SERIF}` });
  ctx.fillText(caption, canvas.width / 2, canvas.height - size.caption / 2, canvas.width * 0.95);
  return canvas;
}

export async function pngOf(scene: Scene, caption: string, name: string): Promise<File> {
  const canvas = wholeMap(scene, caption);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  canvas.width = 0;
  if (!blob) throw new Error('This device has no room for so large a picture.');
  return new File([blob], name, { type: blob.type });
}

/** Removes the printed canvas. Phones give no sure sign that printing is over, so it stays until the map changes or closes. */
export function clearPaper(): void {
  document.querySelector('.map-paper')?.remove();
}

/** While the canvas is in the page, it is all that prints. */
export async function printMap(scene: Scene, caption: string): Promise<void> {
  clearPaper();
  document.body.append(Object.assign(wholeMap(scene, caption), { className: 'map-paper' }));
  print();
}
