import { cellAt, type HexLabel, labelOf, neighbours, type Point } from '../../../../core/geometry/hex';
import { SERIF } from '../draw/colours';
import { frameAround } from '../draw/draw';
import type { Box } from '../draw/hex-index';
import type { PendingStroke, Scene } from '../draw/scene';
import { nearestClear } from './clearance';
import { type Camera, freeSpareTiles, Layer, type Size } from './tiles';

const [FURTHEST, NEAREST] = [1.5, 170];
/** A scale at which names can be read and a hex is an easy target. */
export const READABLE_SCALE = 48;
/** CSS pixels left clear round a box that is fitted to the view. */
const FIT_MARGIN = 10;
/** The fewest CSS pixels between a hex that is kept in sight and an edge or a button. */
const LEAST_CLEARANCE = 32;
/** A zoom that has rested this long is drawn sharp, without waiting for the fingers to lift. */
const ZOOM_RESTS_MS = 110;
/** A flick keeps this much of its speed each millisecond. */
const GLIDE = 0.995;

/** For how many milliseconds of a frame new tiles are begun: while the map is moving, and while it is not. */
const [MOVING_MS, STILL_MS] = [3, 20];
/** How far beyond the view, in tiles, is drawn ahead of a pan. */
const AHEAD = 0.5;

/** The camera over a scene, which draws what comes into sight, a few tiles in each frame. */
export class Viewport {
  camera: Camera = { x: 0, y: 0, scale: READABLE_SCALE };
  size: Size;
  readonly pending: PendingStroke[] = [];
  /** Called on each frame in which the camera may have moved. */
  onFrame: (() => void) | undefined;
  /** Lowest first. The lower layers show, stretched, wherever the top one is not yet drawn. */
  private layers: Layer[] = [];
  private zoomedAt = -Infinity;
  private glide: (Point & { at: number }) | undefined;
  /** Kept in sight while cards come and go around the map, until the map is next touched. */
  private keptInSight: HexLabel | undefined;
  /** Fitted again whenever the view changes size, until the camera is next moved. */
  private fitted: { box: Box; largest: number } | undefined;
  private moved = false;
  private drew = false;
  private request = 0;
  private readonly resizeObserver: ResizeObserver;

  constructor(
    private readonly element: HTMLElement,
    /** The camera's buttons, which lie over the view's bottom right corner. */
    private readonly buttons: HTMLElement,
    public scene: Scene,
  ) {
    this.size = { width: element.clientWidth, height: element.clientHeight };
    this.resizeObserver = new ResizeObserver(() => {
      this.size = { width: element.clientWidth, height: element.clientHeight };
      if (this.keptInSight) this.bringIntoSight(this.keptInSight);
      else if (this.fitted) this.fit(this.fitted.box, this.fitted.largest);
      this.requestFrame();
    });
    this.resizeObserver.observe(element);
    // A canvas does not draw its text again when a font arrives.
    const font = `700 1em ${SERIF}`;
    if (!document.fonts.check(font))
      document.fonts.load(font).then(
        () => this.layers.length > 0 && this.redraw(),
        () => {},
      );
  }

  close(): void {
    this.resizeObserver.disconnect();
    cancelAnimationFrame(this.request);
    for (const layer of this.layers.splice(0)) layer.remove();
    freeSpareTiles();
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  show(scene: Scene): void {
    const before = this.scene;
    const old = new Map<string, unknown>(Object.entries(before));
    const middle = this.hexAt();
    this.scene = scene;
    if (scene.hexes.layout.tops !== before.hexes.layout.tops) this.centreOn(middle);
    const edited = scene.changed && scene.changed.since === before.edition ? scene.changed.hexes : undefined;
    const local = edited ? ['selected', 'changed', 'edition'] : ['selected'];
    const selections = scene.selected === before.selected ? [] : [before.selected ?? [], scene.selected ?? []].flat();
    // A name or a border may reach into the next hex.
    const around = edited?.flatMap((label) => [label, ...neighbours(label, scene.hexes.layout)]) ?? [];
    if (Object.entries(scene).some(([part, value]) => !local.includes(part) && value !== old.get(part))) this.redraw();
    else if (selections.length + around.length > 0) this.redraw([...selections, ...around]);
  }

  redraw(hexes?: readonly HexLabel[]): void {
    this.layers.at(-1)?.invalidate(hexes?.map((label) => this.scene.hexes.centre(label)));
    this.requestFrame();
  }

  /** From pixels within the view to hex radii. */
  pointAt({ x, y }: Point): Point {
    return { x: this.camera.x + x / this.camera.scale, y: this.camera.y + y / this.camera.scale };
  }

  hexAt(pixel: Point = this.middle): HexLabel {
    return labelOf(cellAt(this.pointAt(pixel), this.scene.hexes.layout));
  }

  /** The hex that the arrow keys start from: the party's if it is in sight, or else the middle one. */
  firstHex(): HexLabel {
    const party = this.scene.parties.find(({ atTable }) => atTable);
    return party && this.isInSight(party.hex) ? party.hex : this.hexAt();
  }

  private isInSight(label: HexLabel): boolean {
    const [{ x, y }, corner] = [
      this.scene.hexes.centre(label),
      this.pointAt({ x: this.size.width, y: this.size.height }),
    ];
    return x > this.camera.x && x < corner.x && y > this.camera.y && y < corner.y;
  }

  get middle(): Point {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** Zooms about a pixel, and then pans by so many. */
  move(by: Point, zoom = 1, about = this.middle): void {
    const held = this.pointAt(about);
    this.moved = true;
    this.fitted = undefined;
    const scale = Math.min(NEAREST, Math.max(FURTHEST, this.camera.scale * zoom));
    if (scale !== this.camera.scale) this.zoomedAt = performance.now();
    this.camera = { scale, x: held.x - (about.x + by.x) / scale, y: held.y - (about.y + by.y) / scale };
    this.requestFrame();
  }

  zoom(factor: number): void {
    this.move({ x: 0, y: 0 }, factor);
    this.release();
  }

  /** The fingers have lifted, at this speed in pixels a millisecond. */
  release(speed?: Point): void {
    this.zoomedAt = -Infinity;
    this.moved = false;
    const still = !speed || matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.glide = still ? undefined : { ...speed, at: performance.now() };
    this.requestFrame();
  }

  /** Stops a glide, and tells whether there was one. */
  hold(): boolean {
    const gliding = this.glide !== undefined;
    this.glide = this.keptInSight = this.fitted = undefined;
    return gliding;
  }

  centreOn(label: HexLabel, scale = this.camera.scale): void {
    const { x, y } = this.scene.hexes.centre(label);
    this.camera = { scale, x: x - this.middle.x / scale, y: y - this.middle.y / scale };
    this.keptInSight = label;
    this.release();
  }

  /** Shows the whole of a box, clear of the buttons: either beside them or above them, whichever shows it larger. */
  fit(box: Box, largest = READABLE_SCALE): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const { offsetLeft, offsetTop } = this.buttons;
    const within = (right: number, bottom: number): Camera => {
      const { x, y, scale } = frameAround(box, right - 2 * FIT_MARGIN, Math.max(24, bottom - 2 * FIT_MARGIN), largest);
      return { x: x - FIT_MARGIN / scale, y: y - FIT_MARGIN / scale, scale };
    };
    const [beside, above] = [within(offsetLeft, height), within(width, offsetTop)];
    this.camera = beside.scale > above.scale ? beside : above;
    this.keptInSight = undefined;
    // This brings the scale within its limits.
    this.zoom(1);
    this.fitted = { box, largest };
  }

  keepInSight(label: HexLabel): void {
    this.keptInSight = label;
  }

  /** A hex that is out of sight is put in the middle, so that what lies round it shows too. */
  goTo(label: HexLabel): void {
    if (this.isInSight(label)) this.bringIntoSight(label);
    else this.centreOn(label);
  }

  /** Pans just far enough to show a hex, clear of the buttons. */
  bringIntoSight(label: HexLabel): void {
    this.keepInSight(label);
    const centre = this.scene.hexes.centre(label);
    const { x, y, scale } = this.camera;
    const at = { x: (centre.x - x) * scale, y: (centre.y - y) * scale };
    const buttons = { x: this.buttons.offsetLeft, y: this.buttons.offsetTop };
    const to = nearestClear(at, this.size, buttons, Math.max(LEAST_CLEARANCE, scale));
    this.move({ x: to.x - at.x, y: to.y - at.y });
  }

  private requestFrame(): void {
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.drawFrame(performance.now());
    });
  }

  private drawFrame(now: number): void {
    this.continueGlide(now);
    const { camera, size } = this;
    const zooming = now - this.zoomedAt < ZOOM_RESTS_MS;
    const layer = zooming ? this.draftLayer() : this.sharpLayer();
    const scene = { ...this.scene, pending: this.pending };
    const inSight = layer?.tilesToDraw(camera, size, 0) ?? [];
    const due = inSight.length > 0 || zooming ? inSight : (layer?.tilesToDraw(camera, size, AHEAD).slice(0, 1) ?? []);
    const until = now + (this.moved ? MOVING_MS : STILL_MS);
    let drawn = 0;
    // Tiles out of sight take every other frame, so that a slow phone has one to catch up in.
    for (const place of inSight.length === 0 && this.drew ? [] : due) {
      layer?.draw(place, scene);
      drawn++;
      if (performance.now() > until) break;
    }
    this.drew = drawn > 0;
    const covered = inSight.length <= drawn;
    if (covered && !zooming) for (const old of this.layers.splice(0, this.layers.length - 1)) old.remove();
    layer?.prune(camera, size);
    for (const each of this.layers) each.follow(camera);
    this.moved = false;
    this.onFrame?.();

    // The scale at which all in sight is drawn sharp, which the browser tests and the benchmark wait for.
    const sharp = covered && !zooming ? String(camera.scale) : '';
    if (this.element.dataset.sharp !== sharp) this.element.dataset.sharp = sharp;
    if (due.length > 0 || zooming) this.requestFrame();
  }

  private continueGlide(now: number): void {
    const { glide } = this;
    if (!glide) return;
    const passed = Math.min(50, now - glide.at);
    this.move({ x: glide.x * passed, y: glide.y * passed });
    const kept = GLIDE ** passed;
    this.glide = Math.hypot(glide.x, glide.y) > 0.05 ? { x: glide.x * kept, y: glide.y * kept, at: now } : undefined;
  }

  private sharpLayer(): Layer {
    // In halves, so that a tile is a whole number of pixels; and no finer than the eye can tell.
    const density = Math.min(2, Math.ceil(devicePixelRatio * 2) / 2);
    const top = this.layers.at(-1);
    if (top?.frame.scale === this.camera.scale && top.frame.density === density) return top;
    const layer = new Layer({ ...this.camera, density });
    this.layers.push(layer);
    this.element.append(layer.element);
    return layer;
  }

  /** During a pinch the tiles are only stretched. When zooming out uncovers the edges, a quick draft fills them. */
  private draftLayer(): Layer | undefined {
    const [bottom] = this.layers;
    const stretch = this.camera.scale / (bottom?.frame.scale ?? Infinity);
    if (bottom?.frame.draft ? stretch > 0.5 : stretch > 0.85) return bottom?.frame.draft ? bottom : undefined;
    const layer = new Layer({ ...this.camera, density: 1, draft: true });
    this.layers.unshift(layer);
    this.element.prepend(layer.element);
    return layer;
  }
}
