import { type Cell, centreOf, type Point, ROOT3 } from '../../../../core/geometry/hex';
import { type Colours, coloursFor } from './colours';
import type { Box } from './hex-index';
import type { Scene } from './scene';

/** The part of the map that one canvas shows. `x` and `y` are its top left corner, in hex radii. */
export interface Frame extends Point {
  /** CSS pixels to a hex radius. */
  scale: number;
  /** Canvas pixels to a CSS pixel. */
  density: number;
  /** Draws only the terrain's colours, which is quick enough for the middle of a pinch. */
  draft?: boolean;
}

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas and the part of the scene that it shows. Drawing is in CSS pixels. */
export class Pen {
  readonly colours: Colours;
  readonly scale: number;
  readonly box: Box;

  constructor(
    readonly ctx: Context2D,
    readonly scene: Scene,
    readonly frame: Frame,
  ) {
    const { x, y, scale, density } = frame;
    this.colours = coloursFor(scene.dark);
    this.scale = scale;
    this.box = { x, y, width: ctx.canvas.width / density / scale, height: ctx.canvas.height / density / scale };
  }

  /** Where a point of the map falls on the canvas, after an offset in hex radii. */
  at(point: Point, right = 0, down = 0): Point {
    return { x: (point.x + right - this.box.x) * this.scale, y: (point.y + down - this.box.y) * this.scale };
  }

  /** Whether a point is within so many hex radii of the canvas. */
  near({ x, y }: Point, margin: number): boolean {
    const { box } = this;
    return (
      x > box.x - margin && x < box.x + box.width + margin && y > box.y - margin && y < box.y + box.height + margin
    );
  }

  /** Visits every cell, blank or not, that may have its centre within the margin. */
  eachCell(margin: number, visit: (cell: Cell) => void): void {
    const { x, y, width, height } = this.box;
    const [across, down] = this.scene.hexes.layout.tops === 'flat' ? [1.5, ROOT3] : [ROOT3, 1.5];
    const [firstRow, lastRow] = [Math.floor((y - margin) / down), Math.ceil((y + height + margin) / down)];
    for (let col = Math.floor((x - margin) / across); col <= Math.ceil((x + width + margin) / across); col++) {
      for (let row = firstRow; row <= lastRow; row++) visit({ col, row });
    }
  }

  centre(cell: Cell): Point {
    return centreOf(cell, this.scene.hexes.layout);
  }

  /** Adds a closed shape, given in hex radii from a centre, to the path. */
  outline(centre: Point, shape: readonly Point[] = this.scene.hexes.corners, size = 1): void {
    const { x, y } = this.at(centre);
    for (const [index, corner] of [...shape, ...shape.slice(0, 1)].entries()) {
      this.ctx[index ? 'lineTo' : 'moveTo'](x + corner.x * size * this.scale, y + corner.y * size * this.scale);
    }
  }

  /** Adds one side of a hex to the path, drawn in toward its centre by `inset` hex radii. */
  side(centre: Point, side: number, inset = 0): void {
    const { corners } = this.scene.hexes;
    const [from = centre, to = centre] = [corners[side], corners[(side + 1) % 6]];
    const [right, down] = [((from.x + to.x) * inset) / -ROOT3, ((from.y + to.y) * inset) / -ROOT3];
    const [start, end] = [this.at(centre, from.x + right, from.y + down), this.at(centre, to.x + right, to.y + down)];
    this.ctx.moveTo(start.x, start.y);
    this.ctx.lineTo(end.x, end.y);
  }

  stroke(colour: string, width: number, dashes: number[] = [], alpha = 1): void {
    Object.assign(this.ctx, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
    this.ctx.setLineDash(dashes);
    this.ctx.stroke();
    this.ctx.setLineDash([]);
    this.ctx.globalAlpha = 1;
  }

  fill(colour: string, alpha = 1): void {
    Object.assign(this.ctx, { fillStyle: colour, globalAlpha: alpha });
    this.ctx.fill();
    this.ctx.globalAlpha = 1;
  }

  /** Draws a shape given in hundredths of `size` pixels, with an outline `line` pixels wide. */
  stamp(shape: Path2D, { x, y }: Point, size: number, fill: string, stroke: string, line: number): void {
    const { ctx } = this;
    const { density } = this.frame;
    ctx.setTransform((density * size) / 100, 0, 0, (density * size) / 100, x * density, y * density);
    Object.assign(ctx, { fillStyle: fill, strokeStyle: stroke, lineWidth: (line * 100) / size });
    ctx.fill(shape);
    ctx.stroke(shape);
    ctx.setTransform(density, 0, 0, density, 0, 0);
  }

  /** Words in the present font, with a halo so that they can be read on any ground. */
  write(text: string, { x, y }: Point, colour = this.colours.ink): void {
    Object.assign(this.ctx, { strokeStyle: `${this.colours.paper}d0`, lineWidth: 3, fillStyle: colour });
    this.ctx.strokeText(text, x, y);
    this.ctx.fillText(text, x, y);
  }
}

/** A canvas's drawing context. There is always one unless the device is out of memory. */
export function contextOf(canvas: HTMLCanvasElement | OffscreenCanvas): Context2D {
  const context = canvas instanceof HTMLCanvasElement ? canvas.getContext('2d') : canvas.getContext('2d');
  if (!context) throw new Error('This device has no room to draw the map.');
  return context;
}

const paths = new Map<string, Path2D>();

/** An SVG path, read only once. */
export function pathOf(shape: string): Path2D {
  const path = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, path);
  return path;
}

export function newCanvas(width: number, height = width): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** The same number for a place every time, so that the map's irregularities hold still. From 0 up to 1. */
export function noiseAt(a: number, b: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 0x7f4a, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 2 ** 24;
}
