import type { Cell, Point } from '../../../../core/geometry/hex';
import { deepened, rgbOf } from '../../hexes/rgb';
import { VARIANTS } from './glyphs';
import { keyOf, type PlacedHex } from './hex-index';
import { drawHex, type HexStyle, stylesIn } from './hex-styles';
import { contextOf, noiseAt, type Pen } from './pen';

/** Below this many pixels to a radius, a hex is only its colour. */
export const GLYPHS_FROM = 9;
/** Above this many canvas pixels to a radius, so few hexes are in sight that drawing each beats copying one. */
const SPRITES_UP_TO = 90;

let sprites = { size: '', drawn: new Map<string, ImageBitmap>(), buffer: new OffscreenCanvas(1, 1) };
let pixels: ImageData | undefined;

export function drawGround(pen: Pen, inView: readonly PlacedHex[]): void {
  if (pen.scale < GLYPHS_FROM || pen.frame.draft) {
    fillByPixel(pen, inView);
    return;
  }
  const { ctx, scene, box } = pen;
  ctx.fillStyle = pen.colours.paper;
  ctx.fillRect(0, 0, box.width * pen.scale, box.height * pen.scale);
  drawGrid(pen, pen.colours.grid, (cell) => !scene.hexes.byKey.get(keyOf(cell))?.hex.terrain);

  const { density } = pen.frame;
  const radius = pen.scale * density;
  const size = `${radius} ${density} ${scene.hexes.layout.tops}`;
  if (sprites.size !== size) {
    for (const sprite of sprites.drawn.values()) sprite.close();
    const side = (Math.ceil(Math.min(radius, SPRITES_UP_TO)) + 2) * 2;
    sprites = { size, drawn: new Map(), buffer: new OffscreenCanvas(side, side) };
  }
  const styleOf = stylesIn(scene);
  ctx.save();
  ctx.resetTransform();
  for (const placed of inView) {
    const style = pen.near(placed, 1.05) && styleOf(placed.hex);
    if (!style) continue;
    const variant = placed.hex.base ? VARIANTS : Math.floor(noiseAt(placed.col, placed.row) * VARIANTS);
    const [x, y] = [(placed.x - box.x) * radius, (placed.y - box.y) * radius];
    if (radius > SPRITES_UP_TO) {
      ctx.setTransform(1, 0, 0, 1, x, y);
      drawHex(ctx, style, variant, scene.hexes.corners, radius, density);
    } else {
      const sprite = spriteOf(pen, style, variant);
      ctx.drawImage(sprite, Math.round(x) - sprite.width / 2, Math.round(y) - sprite.height / 2);
    }
  }
  ctx.restore();
}

function spriteOf({ scene, scale, frame: { density } }: Pen, style: HexStyle, variant: number): ImageBitmap {
  const name = style.name + variant;
  const known = sprites.drawn.get(name);
  if (known) return known;
  const { buffer } = sprites;
  const ctx = contextOf(buffer);
  ctx.setTransform(1, 0, 0, 1, buffer.width / 2, buffer.height / 2);
  drawHex(ctx, style, variant, scene.hexes.corners, scale * density, density);
  const sprite = buffer.transferToImageBitmap();
  sprites.drawn.set(name, sprite);
  return sprite;
}

/** Three sides of each hex make the whole grid. Hairlines are by far the cheapest lines to draw. */
export function drawGrid(pen: Pen, colour: string, wanted: (cell: Cell) => boolean, width?: number): void {
  pen.ctx.beginPath();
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
function fillByPixel(pen: Pen, inView: readonly PlacedHex[]): void {
  const { ctx, scene, box } = pen;
  const { width, height } = ctx.canvas;
  const radius = pen.scale * pen.frame.density;
  if (pixels?.width !== width || pixels.height !== height) pixels = new ImageData(width, height);
  const words = new Uint32Array(pixels.data.buffer);
  const wordOf = ([red = 0, green = 0, blue = 0]: readonly number[]): number =>
    (255 << 24) | (blue << 16) | (green << 8) | red;
  words.fill(wordOf(rgbOf(pen.colours.paper)));
  const known = new Map<HexStyle, number>();
  const [rows, styleOf] = [halfWidths(scene.hexes.corners, radius), stylesIn(scene)];
  for (const placed of inView) {
    const style = styleOf(placed.hex);
    if (!style) continue;
    // With no glyphs to tell the lands apart, their colours have to be stronger.
    const word =
      known.get(style) ?? wordOf(scene.dark || pen.scale >= GLYPHS_FROM ? style.ground : deepened(style.ground, 0.2));
    known.set(style, word);
    const [x, top] = [(placed.x - box.x) * radius + 0.5, Math.round((placed.y - box.y) * radius) - rows.length / 2];
    for (let row = Math.max(0, -top); row < Math.min(rows.length, height - top); row++) {
      const [half, start] = [rows[row] ?? 0, (top + row) * width];
      const end = start + Math.min(width, (x + half) | 0);
      for (let at = start + Math.max(0, (x - half) | 0); at < end; at++) words[at] = word;
    }
  }
  ctx.putImageData(pixels, 0, 0);
}
