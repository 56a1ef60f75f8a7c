import type { Point } from '../../../../core/geometry/hex';
import { drawScene } from '../draw/draw';
import { type Frame, newCanvas } from '../draw/pen';
import type { Scene } from '../draw/scene';

/** The top left corner of the view in hex radii, and the CSS pixels to a radius. */
export interface Camera extends Point {
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

interface Tile {
  col: number;
  row: number;
  canvas: HTMLCanvasElement;
  stale: boolean;
}

/** In CSS pixels. Two tiles span a phone's width, and their overlap hides the seams when a layer is scaled. */
const [SIDE, OVERLAP] = [216, 2];
const MOST_SPARE = 24;

const spare: HTMLCanvasElement[] = [];

/**
 * The map at one scale, as small canvases in one element. Panning and pinching only move that element, and each
 * canvas is small enough to be drawn within a frame.
 */
export class Layer {
  readonly element = document.createElement('div');
  private readonly tiles = new Map<string, Tile>();
  /** A tile's side in hex radii. */
  private readonly span: number;
  /** Tiles are drawn here and handed over as bitmaps, which cost less to move than canvases that may change. */
  private readonly buffer: OffscreenCanvas;

  constructor(readonly frame: Frame) {
    this.element.className = 'map-layer';
    this.span = SIDE / frame.scale;
    this.buffer = new OffscreenCanvas((SIDE + OVERLAP) * frame.density, (SIDE + OVERLAP) * frame.density);
  }

  follow(camera: Camera): void {
    const shift = (axis: keyof Point): number =>
      Math.round((this.frame[axis] - camera[axis]) * camera.scale * devicePixelRatio) / devicePixelRatio;
    this.element.style.transform = `translate(${shift('x')}px,${shift('y')}px) scale(${camera.scale / this.frame.scale})`;
  }

  /** The places, within so many tiles of the view, that need drawing. Those nearest its middle come first. */
  tilesToDraw(camera: Camera, size: Size, margin: number): { col: number; row: number }[] {
    const { left, top, right, bottom } = this.range(camera, size, margin);
    const places = [];
    for (let col = Math.floor(left); col < right; col++) {
      for (let row = Math.floor(top); row < bottom; row++) {
        const away = Math.hypot(col + 0.5 - (left + right) / 2, row + 0.5 - (top + bottom) / 2);
        if (this.tiles.get(`${col} ${row}`)?.stale ?? true) places.push({ col, row, away });
      }
    }
    return places.sort((a, b) => a.away - b.away);
  }

  /** Drops the tiles that have been left far behind. */
  prune(camera: Camera, size: Size): void {
    const { left, top, right, bottom } = this.range(camera, size, 1);
    for (const [key, { col, row }] of this.tiles) {
      if (col + 1 < left || col > right || row + 1 < top || row > bottom) this.drop(key);
    }
  }

  draw({ col, row }: { col: number; row: number }, scene: Scene): void {
    const { frame, span, buffer } = this;
    const known = this.tiles.get(`${col} ${row}`)?.canvas;
    const canvas = known ?? spare.pop() ?? newCanvas(1);
    drawScene(buffer, scene, { ...frame, x: frame.x + col * span, y: frame.y + row * span });
    if (canvas.width !== buffer.width) Object.assign(canvas, { width: buffer.width, height: buffer.height });
    canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(buffer.transferToImageBitmap());
    this.tiles.set(`${col} ${row}`, { col, row, canvas, stale: false });
    if (known) return;
    const side = `${SIDE + OVERLAP}px`;
    Object.assign(canvas.style, { left: `${col * SIDE}px`, top: `${row * SIDE}px`, width: side, height: side });
    this.element.append(canvas);
  }

  /** Marks for redrawing the tiles that touch the hexes at these centres, or all of them. */
  invalidate(centres?: readonly Point[]): void {
    const { frame, span } = this;
    const reach = span / 2 + 1.8 + 10 / frame.scale;
    for (const tile of this.tiles.values()) {
      const [x, y] = [frame.x + (tile.col + 0.5) * span, frame.y + (tile.row + 0.5) * span];
      tile.stale ||= centres?.some((at) => Math.abs(at.x - x) < reach && Math.abs(at.y - y) < reach) ?? true;
    }
  }

  remove(): void {
    this.element.remove();
    for (const key of this.tiles.keys()) this.drop(key);
  }

  private drop(key: string): void {
    const canvas = this.tiles.get(key)?.canvas;
    this.tiles.delete(key);
    canvas?.remove();
    if (canvas && spare.length < MOST_SPARE) spare.push(canvas);
    else if (canvas) empty(canvas);
  }

  private range(camera: Camera, size: Size, margin: number): Record<'left' | 'top' | 'right' | 'bottom', number> {
    const [left, top] = [(camera.x - this.frame.x) / this.span, (camera.y - this.frame.y) / this.span];
    const pixels = camera.scale * this.span;
    return {
      left: left - margin,
      top: top - margin,
      right: left + size.width / pixels + margin,
      bottom: top + size.height / pixels + margin,
    };
  }
}

/** Safari holds on to a canvas's memory until it is emptied. */
function empty(canvas: HTMLCanvasElement): void {
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
}

export function freeSpareTiles(): void {
  for (const canvas of spare.splice(0)) empty(canvas);
}
