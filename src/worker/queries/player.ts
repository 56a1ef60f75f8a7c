import { type PlayerView, playerView } from '../../core/players/player-view';
import { ONLY } from '../../core/records/kinds';
import type { Context } from '../campaign/context';
import { OpenCampaign } from '../campaign/open-campaign';
import type { View } from '../campaign/view';
import { type PlacedImage, seenParts } from '../map/pictures';
import { mapQueries } from './map';

export const playerQueries = {
  /** The only thing that the players' page asks for. It catches up here, as the usual way sends the referee's view. */
  async playerView(
    context: Context,
    { campaign }: { campaign: string },
  ): Promise<{ view: PlayerView; picture: PlacedImage | undefined }> {
    const current = context.current.saved.id === campaign ? context.current : await OpenCampaign.open(campaign);
    await current.catchUp();
    await current.loadAll();
    const world = current.reader;
    const view = playerView(world);
    const place = world.get('picture', ONLY);
    const image = await mapQueries.pictureFile({ ...context, current, world });
    const seen = view.hexes.map(({ label }) => label);
    return { view, picture: place && image && (await seenParts({ ...place, image }, seen, view.layout)) };
  },

  /** For leaving the player view without opening the campaign again, which would give up unsaved work. */
  refereeView({ current }: Context): View {
    return current.wholeView();
  },
};
