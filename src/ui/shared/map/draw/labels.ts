import { labelOf, type Point } from '../../../../core/geometry/hex';
import type { Region } from '../../../../core/records/map';
import { keyOf, type Spot } from './hex-index';
import { css, deepened, mixed, rgbOf, SANS, SERIF } from './inks';
import { placeOf } from './marks';
import type { Ink, Pen } from './pen';

/** The pixels to a radius from which each kind of label is written. Region names give way to hex names. */
const LABELS_FROM = { numbersToLineUp: 14, numbers: 21, names: 34, features: 84 };

/** No label reaches further than this many pixels from its hex's centre, unless it is within two radii. */
export const LABEL_REACH = 60;

/** Breaks text into at most so many lines of a width, ending in an ellipsis if it will not fit. */
function wrapped(ink: Ink, text: string, width: number, most: number): string[] {
  const fits = (line: string): boolean => ink.measureText(line).width <= width;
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
  const { ink, scale, inks } = pen;
  const { hexIndex, picture, liningUp } = pen.scene;
  if (scale < (liningUp ? LABELS_FROM.numbersToLineUp : LABELS_FROM.numbers)) return;
  const size = Math.round(Math.min(13, 4 + scale * 0.14));
  const colour = liningUp ? inks.ink : `${inks.ink}b0`;
  Object.assign(ink, { font: liningUp ? `700 ${size + 2}px ${SANS}` : `${size}px ${SANS}`, fillStyle: colour });
  const rise = liningUp ? -0.5 : hexIndex.layout.tops === 'flat' ? -0.66 : -0.62;
  const isOnPicture = ({ x, y }: Point): boolean =>
    !!picture && x > picture.x && x < picture.x + picture.width && y > picture.y && y < picture.y + picture.height;
  pen.eachCell(1 + 26 / scale, (cell) => {
    const spot = hexIndex.spots.get(keyOf(cell));
    const centre = spot ?? pen.centre(cell);
    if (!(spot || liningUp || isOnPicture(centre)) || !pen.near({ x: centre.x, y: centre.y + rise }, 26 / scale))
      return;
    const [label, at] = [spot?.hex.label ?? labelOf(cell), pen.at(centre, 0, rise)];
    // A halo is slow to draw, so it goes only where a road or river may be in the way.
    if (scale >= LABELS_FROM.names && hexIndex.stretches.has(keyOf(cell))) pen.write(label, at, colour);
    else ink.fillText(label, at.x, at.y);
  });
}

export function drawLabels(pen: Pen, spots: readonly Spot[]): void {
  const { ink, scale } = pen;
  Object.assign(ink, { textAlign: 'center', textBaseline: 'middle' });
  drawNumbers(pen);

  const named = scale >= LABELS_FROM.names;
  if (!named) drawRegionNames(pen);
  const size = Math.round(Math.min(16, Math.max(10, 6 + scale * 0.11)));
  const titled = spots.filter(({ hex }) => hex.name && (named || hex.base === 'home'));
  if (titled.length > 0) ink.font = `700 ${size}px ${SERIF}`;
  for (const spot of titled) {
    const { name = '' } = spot.hex;
    const lines = wrapped(ink, name, named ? scale * 1.72 : 116, named ? 2 : 1);
    const { x, y } = pen.at(spot);
    const below = named ? scale * 0.66 - (lines.length - 1) * size * 0.75 : Math.max(13, scale * 0.66);
    writeLines(pen, lines, { x, y: y + below }, size);
  }

  if (scale >= LABELS_FROM.features) for (const spot of spots) if (pen.near(spot, 1.6)) drawFeatureNames(pen, spot);
}

/** A name that would cover another of its hex is left for the hex's card. */
function drawFeatureNames(pen: Pen, spot: Spot): void {
  const { ink, inks, scale } = pen;
  const taken = spot.hex.name ? [{ ...pen.at(spot, 0, 0.62), width: scale, height: 20 }] : [];
  for (const feature of spot.hex.features ?? []) {
    if (feature.name === spot.hex.name) continue;
    const hidden = feature.status === 'hidden';
    ink.font = `${hidden ? 'italic' : '600'} 10px ${SANS}`;
    const lines = wrapped(ink, feature.name, scale * 0.9, 2);
    const [width, height] = [Math.max(...lines.map((line) => ink.measureText(line).width)), lines.length * 11];
    const { x, y } = placeOf(pen, spot, feature);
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
    writeLines(pen, lines, { x, y: free.y - height / 2 + 5.5 }, 11, hidden ? `${inks.ink}d0` : inks.ink);
  }
}

type Heart = Point & { hexes: number };

let hearts: { edition?: unknown; of: Map<string, Heart> } = { of: new Map() };

/** The middle of each region, worked out once for each edition of the map. */
function heartOf({ scene: { hexIndex, edition } }: Pen, { id }: Region): Heart | undefined {
  if (hearts.edition !== edition) {
    hearts = { edition, of: new Map() };
    for (const { x, y, hex } of hexIndex.spots.values()) {
      if (!hex.region) continue;
      const heart = hearts.of.get(hex.region) ?? { x, y, hexes: 0 };
      heart.hexes++;
      heart.x += (x - heart.x) / heart.hexes;
      heart.y += (y - heart.y) / heart.hexes;
      hearts.of.set(hex.region, heart);
    }
  }
  return hearts.of.get(id);
}

function drawRegionNames(pen: Pen): void {
  for (const region of pen.scene.regions ?? []) {
    const heart = heartOf(pen, region);
    const across = Math.min(220, Math.sqrt(heart?.hexes ?? 0) * 1.8 * pen.scale);
    if (!heart || across < 56 || !pen.near(heart, across / pen.scale)) continue;
    const size = Math.round(Math.min(17, 9 + across / 25));
    const colour = rgbOf(region.colour);
    pen.ink.font = `italic 700 ${size}px ${SERIF}`;
    const lines = wrapped(pen.ink, region.name, Math.max(80, across), 2);
    const { x, y } = pen.at(heart);
    const tone = css(pen.scene.dark ? mixed(colour, [255, 255, 255], 0.6) : deepened(colour, 0.6));
    writeLines(pen, lines, { x, y: y - ((lines.length - 1) * size) / 2 }, size, tone);
  }
}
