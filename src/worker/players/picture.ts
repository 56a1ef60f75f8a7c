import { cellOf, centreOf, type HexLabel, type Point } from '../../core/geometry/hex';
import { HEX_CORNERS, tilt, turn } from '../../core/geometry/subsections';
import type { Layout } from '../../core/records/campaign';
import { type PlacedImage, sheetOf } from '../map/pictures';

/** Hexes that are all drawn the same distance from their true places. */
interface Patch {
  shift: Point;
  centres: Point[];
}

function patchesOf(
  { x, y, width, height }: PlacedImage,
  land: ReadonlyMap<HexLabel, HexLabel>,
  layout: Layout,
): Patch[] {
  const patches = new Map<string, Patch>();
  for (const [label, source] of land) {
    const [at, from] = [centreOf(cellOf(label), layout), centreOf(cellOf(source), layout)];
    if (from.x <= x - 1 || from.x >= x + width + 1 || from.y <= y - 1 || from.y >= y + height + 1) continue;
    const shift = { x: at.x - from.x, y: at.y - from.y };
    const key = `${Math.round(shift.x * 10)} ${Math.round(shift.y * 10)}`;
    const patch = patches.get(key) ?? { shift, centres: [] };
    patch.centres.push(at);
    patches.set(key, patch);
  }
  return [...patches.values()];
}

/** A new picture of only the land that the players know, each hex where they have it. The rest never leaves the worker. */
export async function knownParts(
  whole: PlacedImage,
  land: ReadonlyMap<HexLabel, HexLabel>,
  layout: Layout,
): Promise<PlacedImage | undefined> {
  const { x, y, width, height, opacity } = whole;
  const patches = patchesOf(whole, land, layout);
  const centres = patches.flatMap((patch) => patch.centres);
  if (centres.length === 0) return undefined;
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point): number =>
    centres.map((at) => at[axis]).reduce((a, b) => pick(a, b));
  const [left, top] = [edge(Math.min, 'x') - 1, edge(Math.min, 'y') - 1];
  const [across, down] = [edge(Math.max, 'x') + 1 - left, edge(Math.max, 'y') + 1 - top];

  const bitmap = await createImageBitmap(whole.image);
  // It is never given more pixels than the whole picture has, which a phone is known to manage.
  const sheet = sheetOf(bitmap.width * Math.min(1, across / width), bitmap.height * Math.min(1, down / height));
  sheet.scale(sheet.canvas.width / across, sheet.canvas.height / down);
  sheet.translate(-left, -top);
  const corners = HEX_CORNERS.map((corner) => turn(corner, tilt(layout)));
  for (const { shift, centres } of patches) {
    sheet.save();
    sheet.beginPath();
    for (const at of centres) {
      for (const [index, corner] of corners.entries())
        sheet[index ? 'lineTo' : 'moveTo'](at.x + corner.x, at.y + corner.y);
    }
    sheet.clip();
    sheet.drawImage(bitmap, x + shift.x, y + shift.y, width, height);
    sheet.restore();
  }
  bitmap.close();
  return { image: await sheet.canvas.convertToBlob(), x: left, y: top, width: across, height: down, opacity };
}
