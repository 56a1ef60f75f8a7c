import { findHexes, type Match } from '../../core/finding';
import type { HexLabel } from '../../core/hex';
import { type Itinerary, planJourney } from '../../core/itinerary';
import type { Hex } from '../../core/records/hex';
import { ONLY } from '../../core/records/kinds';
import { reachOf } from '../../core/routes';
import { getFile, putFile } from '../../storage/files';
import { type ChartNews, chartNews } from '../map/chart-news';
import { scaledDown } from '../map/pictures';
import type { Context } from './context';

const MOST_MATCHES = 30;

export const mapQueries = {
  chart({ world }: Context, { since }: { since: string | undefined }): ChartNews {
    return chartNews(world, since);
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
    { desk }: Context,
    { file }: { file: Blob },
  ): Promise<{ file: string; type: string; aspect: number }> {
    const { image, aspect } = await scaledDown(file);
    return { file: await putFile(desk.saved, await image.arrayBuffer()), type: image.type, aspect };
  },

  async pictureFile({ world, desk }: Context): Promise<Blob | undefined> {
    const picture = world.get('picture', ONLY);
    const bytes = picture && (await getFile(desk.saved, picture.file));
    return picture && bytes && new Blob([bytes], { type: picture.type });
  },
};
