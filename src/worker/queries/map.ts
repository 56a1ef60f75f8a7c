import type { HexLabel } from '../../core/geometry/hex';
import { findHexes, type Match } from '../../core/map/hex-search';
import { type Itinerary, planJourney } from '../../core/map/itinerary';
import { reachOf } from '../../core/map/routes';
import type { Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import { getFile, putFile } from '../../storage/files';
import type { Context } from '../campaign/context';
import { type ChartPatch, chartPatch } from '../map/chart-patch';
import { scaledDown } from '../map/pictures';

const MOST_MATCHES = 30;

export const mapQueries = {
  chart({ world }: Context, { since }: { since: string | undefined }): ChartPatch {
    return chartPatch(world, since);
  },

  chartedHex({ world }: Context, { label }: { label: HexLabel }): Hex | undefined {
    return world.get('hex', label);
  },

  findHexes({ world }: Context, { text }: { text: string }): { matches: Match[]; count: number } {
    return findHexes(world, text, MOST_MATCHES);
  },

  /** `dry` keeps the party out of boats. */
  planJourney(
    { world }: Context,
    { stops, dry }: { stops: HexLabel[]; dry: boolean },
  ): Itinerary | { problem: string } | undefined {
    return stops.length > 0 ? planJourney(world, stops, dry) : undefined;
  },

  reach({ world }: Context, { shown, dry }: { shown: boolean; dry: boolean }): HexLabel[] | undefined {
    return shown ? reachOf(world, dry) : undefined;
  },

  /** Keeps the bytes, for `setPicture` to name. */
  async storePicture(
    { current }: Context,
    { file }: { file: Blob },
  ): Promise<{ file: string; type: string; aspect: number }> {
    const { image, aspect } = await scaledDown(file);
    return { file: await putFile(current.saved, await image.arrayBuffer()), type: image.type, aspect };
  },

  async pictureFile({ world, current }: Context): Promise<Blob | undefined> {
    const picture = world.get('picture', ONLY);
    const bytes = picture && (await getFile(current.saved, picture.file));
    return picture && bytes && new Blob([bytes], { type: picture.type });
  },
};
