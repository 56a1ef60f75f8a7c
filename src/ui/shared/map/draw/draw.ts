import { drawBorders, drawReach } from './borders';
import { drawGrid, drawGround } from './ground';
import { type Box, boxAround, keyOf, type Spot } from './hex-index';
import { drawLabels, LABEL_REACH } from './labels';
import { drawBases, drawMarks, drawTraces } from './marks';
import { drawParties, drawRoute, drawSelection, drawTrails, drawWetPaint } from './overlays';
import { contextOf, type Frame, Pen } from './pen';
import type { Scene } from './scene';
import { drawWays } from './ways';

/** Draws the part of a scene that a canvas frames, covering whatever was there. */
export function drawScene(canvas: HTMLCanvasElement | OffscreenCanvas, scene: Scene, frame: Frame): void {
  const ink = contextOf(canvas);
  const pen = new Pen(ink, scene, frame);
  ink.setTransform(frame.density, 0, 0, frame.density, 0, 0);
  Object.assign(ink, { lineCap: 'round', lineJoin: 'round' });

  const spots: Spot[] = [];
  const lettered: Spot[] = [];
  pen.eachCell(Math.max(1.6, LABEL_REACH / frame.scale), (cell) => {
    const spot = scene.hexIndex.spots.get(keyOf(cell));
    if (!spot) return;
    if (pen.near(spot, 1.15)) spots.push(spot);
    if (pen.near(spot, 1.6) || spot.hex.base) lettered.push(spot);
  });

  drawGround(pen, spots);
  if (frame.draft) return;
  if (!scene.liningUp) drawPicture(pen);
  else if (frame.scale >= 4) drawGrid(pen, pen.inks.ink, () => true, 1.5);
  drawTraces(pen, spots);
  drawBorders(pen, spots);
  drawWays(pen);
  drawReach(pen);
  drawTrails(pen);
  drawSelection(pen);
  drawBases(pen, lettered);
  drawMarks(pen, spots);
  drawLabels(pen, lettered);
  drawRoute(pen);
  drawParties(pen);
  drawWetPaint(pen);
}

/** The referee's picture shows through the terrain, with the grid and all else above it. */
function drawPicture(pen: Pen): void {
  const { ink, scale } = pen;
  const { picture } = pen.scene;
  if (!picture) return;
  const { x, y } = pen.at(picture);
  Object.assign(ink, { globalAlpha: picture.opacity, imageSmoothingQuality: 'medium' });
  ink.drawImage(picture.image, x, y, picture.width * scale, picture.height * scale);
  ink.globalAlpha = 1;
  if (scale >= 6) drawGrid(pen, `${pen.inks.soft}90`, () => true);
}

/** The frame that puts a box in the middle of so many CSS pixels, as large as fits up to `largest`. */
export function frameAround(box: Box, width: number, height: number, largest: number): Omit<Frame, 'density'> {
  const scale = Math.min(largest, width / box.width, height / box.height);
  return { scale, x: box.x + (box.width - width / scale) / 2, y: box.y + (box.height - height / scale) / 2 };
}

/** The box that holds every hex and party, and the picture. */
export function extentOf({ hexIndex, parties, picture }: Scene): Box {
  const corners = picture
    ? [
        { x: picture.x + 1, y: picture.y + 1 },
        { x: picture.x + picture.width - 1, y: picture.y + picture.height - 1 },
      ]
    : [];
  return boxAround([...hexIndex.spots.values(), ...parties.map(({ hex }) => hexIndex.centre(hex)), ...corners]);
}
