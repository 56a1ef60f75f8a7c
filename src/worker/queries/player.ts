import { type PlayerView, playerView } from '../../core/player-view';
import { ONLY } from '../../core/records/kinds';
import { Desk } from '../desk';
import { type PlacedImage, seenParts } from '../map/pictures';
import type { View } from '../view';
import type { Context } from './context';
import { mapQueries } from './map';

export const playerQueries = {
  /** The only thing that the players' page asks for. It catches up here, as the usual way sends the referee's view. */
  async playerView(
    context: Context,
    { campaign }: { campaign: string },
  ): Promise<{ view: PlayerView; picture: PlacedImage | undefined }> {
    const desk = context.desk.saved.id === campaign ? context.desk : await Desk.open(campaign);
    await desk.catchUp();
    await desk.loadAll();
    const world = desk.reader;
    const view = playerView(world);
    const place = world.get('picture', ONLY);
    const image = await mapQueries.pictureFile({ ...context, desk, world });
    const seen = view.hexes.map(({ label }) => label);
    return { view, picture: place && image && (await seenParts({ ...place, image }, seen, view.layout)) };
  },

  /** For leaving the player view without opening the campaign again, which would give up unsaved work. */
  refereeView({ desk }: Context): View {
    return desk.wholeView();
  },
};
