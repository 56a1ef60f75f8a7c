import type { HexLabel } from '../../core/geometry/hex';
import { type Itinerary, planJourney } from '../../core/map/itinerary';
import { reachOf } from '../../core/map/reach';
import type { Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import { getFile } from '../../storage/files';
import type { Context } from '../campaign/context';
import { type ChartPatch, chartPatch } from '../map/chart-patch';
import { scaledDown } from '../map/pictures';

export interface ChartAnswer {
  /** The token that the patch builds on. */
  since: string | undefined;
  revision: number;
  patch: ChartPatch | undefined;
  /** Sent when the patch needs it, unless it cannot be read. */
  image: ImageBitmap | undefined;
}

export async function pictureFile({ world, current }: Context): Promise<Blob | undefined> {
  const picture = world.get('picture', ONLY);
  const bytes = picture && (await getFile(current.saved, picture.file));
  return picture && bytes && new Blob([bytes], { type: picture.type });
}

export const mapQueries = {
  async chart(context: Context, { since }: { since: string | undefined }): Promise<ChartAnswer> {
    const { revision } = context.current.saved.head;
    const patch = chartPatch(context.world, since);
    const file = patch?.needsImage ? await pictureFile(context) : undefined;
    return { since, revision, patch, image: file && (await createImageBitmap(file).catch(() => undefined)) };
  },

  chartedHex({ world }: Context, { label }: { label: HexLabel }): Hex | undefined {
    return world.get('hex', label);
  },

  planJourney(
    { world }: Context,
    { stops, avoidWater }: { stops: HexLabel[]; avoidWater: boolean },
  ): Itinerary | { problem: string } | undefined {
    return stops.length > 0 ? planJourney(world, stops, avoidWater) : undefined;
  },

  reach({ world }: Context, { shown, avoidWater }: { shown: boolean; avoidWater: boolean }): HexLabel[] | undefined {
    return shown ? reachOf(world, avoidWater) : undefined;
  },

  /** The image to store for a chosen file, and its width over its height. */
  scalePicture(_: Context, { file }: { file: Blob }): Promise<{ image: Blob; aspect: number }> {
    return scaledDown(file);
  },
};
