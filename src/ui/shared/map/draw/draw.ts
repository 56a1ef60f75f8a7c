import { drawBorders, drawReach } from './borders';
import { drawGrid, drawGround } from './ground';
import { type Box, boxAround, keyOf, type PlacedHex } from './hex-index';
import { drawLabels, LABEL_REACH } from './labels';
import { drawBases, drawMarks, drawVisitsAndSearches } from './marks';
import { drawParties, drawPendingStrokes, drawRoute, drawSelection, drawTrails } from './overlays';
import { contextOf, type Frame, Pen } from './pen';
import type { Scene } from './scene';
import { drawWays } from './ways';

/** Draws the part of a scene that a canvas frames, covering whatever was there. */
export function drawScene(canvas: HTMLCanvasElement | OffscreenCanvas, scene: Scene, frame: Frame): void {
  const ctx = contextOf(canvas);
  const pen = new Pen(ctx, scene, frame);
  ctx.setTransform(frame.density, 0, 0, frame.density, 0, 0);
  Object.assign(ctx, { lineCap: 'round', lineJoin: 'round' });

  const inView: PlacedHex[] = [];
  const labelled: PlacedHex[] = [];
  pen.eachCell(Math.max(1.6, LABEL_REACH / frame.scale), (cell) => {
    const placed = scene.hexes.byKey.get(keyOf(cell));
    if (!placed) return;
    if (pen.near(placed, 1.15)) inView.push(placed);
    if (pen.near(placed, 1.6) || placed.hex.base) labelled.push(placed);
  });

  drawGround(pen, inView);
  if (frame.draft) return;
  if (!scene.liningUp) drawPicture(pen);
  else if (frame.scale >= 4) drawGrid(pen, pen.colours.ink, () => true, 1.5);
  drawVisitsAndSearches(pen, inView);
  drawBorders(pen, inView);
  drawWays(pen);
  drawReach(pen);
  drawTrails(pen);
  drawSelection(pen);
  drawBases(pen, labelled);
  drawMarks(pen, inView);
  drawLabels(pen, labelled);
  drawRoute(pen);
  drawParties(pen);
  drawPendingStrokes(pen);
}

/** The referee's picture shows through the terrain, with the grid and all else above it. */
function drawPicture(pen: Pen): void {
  const { ctx, scale } = pen;
  const { picture } = pen.scene;
  if (!picture) return;
  const { x, y } = pen.at(picture);
  Object.assign(ctx, { globalAlpha: picture.opacity, imageSmoothingQuality: 'medium' });
  ctx.drawImage(picture.image, x, y, picture.width * scale, picture.height * scale);
  ctx.globalAlpha = 1;
  if (scale >= 6) drawGrid(pen, `${pen.colours.soft}90`, () => true);
}

/** The frame that puts a box in the middle of so many CSS pixels, as large as fits up to `largest`. */
export function frameAround(box: Box, width: number, height: number, largest: number): Omit<Frame, 'density'> {
  const scale = Math.min(largest, width / box.width, height / box.height);
  return { scale, x: box.x + (box.width - width / scale) / 2, y: box.y + (box.height - height / scale) / 2 };
}

/** The box that holds every hex and party, and the picture. */
export function extentOf({ hexes, parties, picture }: Scene): Box {
  const corners = picture
    ? [
        { x: picture.x + 1, y: picture.y + 1 },
        { x: picture.x + picture.width - 1, y: picture.y + picture.height - 1 },
      ]
    : [];
  return boxAround([...hexes.byKey.values(), ...parties.map(({ hex }) => hexes.centre(hex)), ...corners]);
}
