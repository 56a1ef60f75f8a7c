import { labelOf, type Point } from '../../../../core/geometry/hex';
import { writeLabel } from '../../../../core/geometry/label-style';
import type { Region } from '../../../../core/records/map';
import { css, deepened, mixed, rgbOf } from '../../hexes/rgb';
import { SANS, SERIF } from './colours';
import { keyOf, type PlacedHex } from './hex-index';
import { placeOf } from './marks';
import type { Context2D, Pen } from './pen';

/** The scale at which each kind of label appears. Region names are shown only until hex names are. */
const LABELS_FROM = { numbersToLineUp: 14, numbers: 21, names: 34, features: 84 };

/** No label reaches further than this many pixels from its hex's centre, unless it is within two radii. */
export const LABEL_REACH = 60;

/** Breaks text into at most so many lines of a width, ending in an ellipsis if it will not fit. */
function wrapped(ctx: Context2D, text: string, width: number, most: number): string[] {
  const fits = (line: string): boolean => ctx.measureText(line).width <= width;
  const lines: string[] = [];
  for (const word of text.slice(0, 80).trim().split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === most || (lines.length > 0 && fits(longer))) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => {
    const letters = [...line];
    while (letters.length > 2 && !fits(letters.join(''))) letters.splice(-2, 2, '…');
    return letters.join('');
  });
}

function writeLines(pen: Pen, lines: string[], { x, y }: Point, leading: number, colour?: string): void {
  for (const [index, line] of lines.entries()) pen.write(line, { x, y: y + index * leading }, colour);
}

/** A blank hex is numbered too while a picture is being lined up, and wherever the picture lies under it. */
function drawNumbers(pen: Pen): void {
  const { ctx, scale, colours } = pen;
  const { hexes, picture, liningUp, labelStyle } = pen.scene;
  if (scale < (liningUp ? LABELS_FROM.numbersToLineUp : LABELS_FROM.numbers)) return;
  const size = Math.round(Math.min(13, 4 + scale * 0.14));
  const colour = liningUp ? colours.ink : `${colours.ink}b0`;
  Object.assign(ctx, { font: liningUp ? `700 ${size + 2}px ${SANS}` : `${size}px ${SANS}`, fillStyle: colour });
  const rise = liningUp ? -0.5 : hexes.layout.tops === 'flat' ? -0.66 : -0.62;
  const isOnPicture = ({ x, y }: Point): boolean =>
    !!picture && x > picture.x && x < picture.x + picture.width && y > picture.y && y < picture.y + picture.height;
  pen.eachCell(1 + 26 / scale, (cell) => {
    const placed = hexes.byKey.get(keyOf(cell));
    const centre = placed ?? pen.centre(cell);
    if (!(placed || liningUp || isOnPicture(centre)) || !pen.near({ x: centre.x, y: centre.y + rise }, 26 / scale))
      return;
    const [label, at] = [writeLabel(placed?.hex.label ?? labelOf(cell), labelStyle), pen.at(centre, 0, rise)];
    // A halo is slow to draw, so it goes only where a road or river may be in the way.
    if (scale >= LABELS_FROM.names && hexes.stretches.has(keyOf(cell))) pen.write(label, at, colour);
    else ctx.fillText(label, at.x, at.y);
  });
}

export function drawLabels(pen: Pen, inView: readonly PlacedHex[]): void {
  const { ctx, scale } = pen;
  Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle' });
  drawNumbers(pen);

  const named = scale >= LABELS_FROM.names;
  if (!named) drawRegionNames(pen);
  const size = Math.round(Math.min(17, Math.max(11, 7 + scale * 0.12)));
  const titled = inView.filter(({ hex }) => hex.name && (named || hex.base === 'home'));
  if (titled.length > 0) ctx.font = `700 ${size}px ${SERIF}`;
  for (const placed of titled) {
    const { name = '' } = placed.hex;
    const lines = wrapped(ctx, name, named ? scale * 1.72 : 116, named ? 2 : 1);
    const { x, y } = pen.at(placed);
    const below = named ? scale * 0.66 - (lines.length - 1) * size * 0.75 : Math.max(13, scale * 0.66);
    writeLines(pen, lines, { x, y: y + below }, size);
  }

  if (scale >= LABELS_FROM.features)
    for (const placed of inView) if (pen.near(placed, 1.6)) drawFeatureNames(pen, placed);
}

/** A name that would overlap another in its hex is left out. The hex's card lists them all. */
function drawFeatureNames(pen: Pen, placed: PlacedHex): void {
  const { ctx, colours, scale } = pen;
  const taken = placed.hex.name ? [{ ...pen.at(placed, 0, 0.62), width: scale, height: 20 }] : [];
  for (const feature of placed.hex.features ?? []) {
    if (feature.name === placed.hex.name) continue;
    const hidden = feature.status === 'hidden';
    ctx.font = `${hidden ? 'italic' : '600'} 10px ${SANS}`;
    const lines = wrapped(ctx, feature.name, scale * 0.9, 2);
    const [width, height] = [Math.max(...lines.map((line) => ctx.measureText(line).width)), lines.length * 11];
    const { x, y } = placeOf(pen, placed, feature);
    const free = [1, -1]
      .map((way) => ({ x, y: y + way * (8 + height / 2), width, height }))
      .find((box) =>
        taken.every(
          (other) =>
            Math.abs(other.x - x) * 2 > other.width + width || Math.abs(other.y - box.y) * 2 > other.height + height,
        ),
      );
    if (!free) continue;
    taken.push(free);
    writeLines(pen, lines, { x, y: free.y - height / 2 + 5.5 }, 11, hidden ? `${colours.ink}d0` : colours.ink);
  }
}

type RegionCentre = Point & { hexes: number };

let regionCentres: { edition?: unknown; of: Map<string, RegionCentre> } = { of: new Map() };

/** The middle of each region, worked out once for each edition of the map. */
function regionCentreOf({ scene: { hexes, edition } }: Pen, { id }: Region): RegionCentre | undefined {
  if (regionCentres.edition !== edition) {
    regionCentres = { edition, of: new Map() };
    for (const { x, y, hex } of hexes.byKey.values()) {
      if (!hex.region) continue;
      const centre = regionCentres.of.get(hex.region) ?? { x, y, hexes: 0 };
      centre.hexes++;
      centre.x += (x - centre.x) / centre.hexes;
      centre.y += (y - centre.y) / centre.hexes;
      regionCentres.of.set(hex.region, centre);
    }
  }
  return regionCentres.of.get(id);
}

function drawRegionNames(pen: Pen): void {
  for (const region of pen.scene.regions ?? []) {
    const centre = regionCentreOf(pen, region);
    const across = Math.min(220, Math.sqrt(centre?.hexes ?? 0) * 1.8 * pen.scale);
    if (!centre || across < 56 || !pen.near(centre, across / pen.scale)) continue;
    const size = Math.round(Math.min(17, 9 + across / 25));
    const colour = rgbOf(region.colour);
    pen.ctx.font = `italic 700 ${size}px ${SERIF}`;
    const lines = wrapped(pen.ctx, region.name, Math.max(80, across), 2);
    const { x, y } = pen.at(centre);
    const tone = css(pen.scene.dark ? mixed(colour, [255, 255, 255], 0.6) : deepened(colour, 0.6));
    writeLines(pen, lines, { x, y: y - ((lines.length - 1) * size) / 2 }, size, tone);
  }
}
