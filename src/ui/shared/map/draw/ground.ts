import type { Cell, Point } from '../../../../core/geometry/hex';
import { VARIANTS } from './glyphs';
import { keyOf, type Spot } from './hex-index';
import { deepened, rgbOf } from './inks';
import { drawHex, type Look, looksIn } from './looks';
import { contextOf, grain, type Pen } from './pen';

/** Below this many pixels to a radius, a hex is only its colour. */
export const GLYPHS_FROM = 9;
/** Above this many canvas pixels to a radius, so few hexes are in sight that drawing each beats copying one. */
const SPRITES_UP_TO = 90;

let sprites = { size: '', drawn: new Map<string, ImageBitmap>(), easel: new OffscreenCanvas(1, 1) };
let pixels: ImageData | undefined;

export function drawGround(pen: Pen, spots: readonly Spot[]): void {
  if (pen.scale < GLYPHS_FROM || pen.frame.draft) {
    fillByPixel(pen, spots);
    return;
  }
  const { ink, scene, box } = pen;
  ink.fillStyle = pen.inks.paper;
  ink.fillRect(0, 0, box.width * pen.scale, box.height * pen.scale);
  drawGrid(pen, pen.inks.grid, (cell) => !scene.hexIndex.spots.get(keyOf(cell))?.hex.terrain);

  const { density } = pen.frame;
  const radius = pen.scale * density;
  const size = `${radius} ${density} ${scene.hexIndex.layout.tops}`;
  if (sprites.size !== size) {
    for (const sprite of sprites.drawn.values()) sprite.close();
    const side = (Math.ceil(Math.min(radius, SPRITES_UP_TO)) + 2) * 2;
    sprites = { size, drawn: new Map(), easel: new OffscreenCanvas(side, side) };
  }
  const lookOf = looksIn(scene);
  ink.save();
  ink.resetTransform();
  for (const spot of spots) {
    const look = pen.near(spot, 1.05) && lookOf(spot.hex);
    if (!look) continue;
    const variant = spot.hex.base ? VARIANTS : Math.floor(grain(spot.col, spot.row) * VARIANTS);
    const [x, y] = [(spot.x - box.x) * radius, (spot.y - box.y) * radius];
    if (radius > SPRITES_UP_TO) {
      ink.setTransform(1, 0, 0, 1, x, y);
      drawHex(ink, look, variant, scene.hexIndex.corners, radius, density);
    } else {
      const sprite = spriteOf(pen, look, variant);
      ink.drawImage(sprite, Math.round(x) - sprite.width / 2, Math.round(y) - sprite.height / 2);
    }
  }
  ink.restore();
}

function spriteOf({ scene, scale, frame: { density } }: Pen, look: Look, variant: number): ImageBitmap {
  const name = look.name + variant;
  const known = sprites.drawn.get(name);
  if (known) return known;
  const { easel } = sprites;
  const ink = contextOf(easel);
  ink.setTransform(1, 0, 0, 1, easel.width / 2, easel.height / 2);
  drawHex(ink, look, variant, scene.hexIndex.corners, scale * density, density);
  const sprite = easel.transferToImageBitmap();
  sprites.drawn.set(name, sprite);
  return sprite;
}

/** Three sides of each hex make the whole grid. Hairlines are by far the cheapest lines to draw. */
export function drawGrid(pen: Pen, colour: string, wanted: (cell: Cell) => boolean, width?: number): void {
  pen.ink.beginPath();
  pen.eachCell(1, (cell) => {
    if (wanted(cell)) for (const side of [0, 1, 2]) pen.side(pen.centre(cell), side);
  });
  pen.stroke(colour, width ?? 1 / pen.frame.density);
}

/** How far a hex reaches to either side on each row of pixels, from its top down. */
function halfWidths(corners: readonly Point[], radius: number): number[] {
  const reach = Math.ceil(Math.max(...corners.map(({ y }) => y)) * radius);
  const flat = corners.some(({ x }) => x > 0.99);
  return Array.from({ length: reach * 2 }, (_, row) => {
    const away = Math.abs(row - reach + 0.5) / radius;
    const half = flat ? 1 - away / Math.sqrt(3) : Math.min(Math.sqrt(3) / 2, (1 - away) * Math.sqrt(3) + 0.5 / radius);
    return Math.max(0, half * radius + 0.6);
  });
}

/** Thousands of hexes may be in sight. Writing their pixels costs the same however many there are. */
function fillByPixel(pen: Pen, spots: readonly Spot[]): void {
  const { ink, scene, box } = pen;
  const { width, height } = ink.canvas;
  const radius = pen.scale * pen.frame.density;
  if (pixels?.width !== width || pixels.height !== height) pixels = new ImageData(width, height);
  const words = new Uint32Array(pixels.data.buffer);
  const wordOf = ([red = 0, green = 0, blue = 0]: readonly number[]): number =>
    (255 << 24) | (blue << 16) | (green << 8) | red;
  words.fill(wordOf(rgbOf(pen.inks.paper)));
  const known = new Map<Look, number>();
  const [rows, lookOf] = [halfWidths(scene.hexIndex.corners, radius), looksIn(scene)];
  for (const spot of spots) {
    const look = lookOf(spot.hex);
    if (!look) continue;
    // With no glyphs to tell the lands apart, their colours have to be stronger.
    const word =
      known.get(look) ?? wordOf(scene.dark || pen.scale >= GLYPHS_FROM ? look.ground : deepened(look.ground, 0.2));
    known.set(look, word);
    const [x, top] = [(spot.x - box.x) * radius + 0.5, Math.round((spot.y - box.y) * radius) - rows.length / 2];
    for (let row = Math.max(0, -top); row < Math.min(rows.length, height - top); row++) {
      const [half, start] = [rows[row] ?? 0, (top + row) * width];
      const end = start + Math.min(width, (x + half) | 0);
      for (let at = start + Math.max(0, (x - half) | 0); at < end; at++) words[at] = word;
    }
  }
  ink.putImageData(pixels, 0, 0);
}
