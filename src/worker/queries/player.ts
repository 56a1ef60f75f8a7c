import type { Handout } from '../../core/players/handout';
import { landKnown } from '../../core/players/known-land';
import { type PlayerView, playerView } from '../../core/players/player-view';
import { reportText } from '../../core/players/reports';
import { ONLY } from '../../core/records/kinds';
import type { Context } from '../campaign/context';
import { OpenCampaign } from '../campaign/open-campaign';
import type { View } from '../campaign/view';
import { type HandoutOf, type HandoutPreview, type PreviewSizes, previewHandout, readHandout } from '../files/handout';
import { forgetLog } from '../files/whole-log';
import type { PlacedImage } from '../map/pictures';
import { knownParts } from '../players/picture';
import { pictureFile } from './map';

export const playerQueries = {
  /** The only thing that the player view asks for. It catches up here, as the usual way sends the referee's view. */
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
    const image = place?.forPlayers && (await pictureFile({ ...context, current, world }));
    return { view, picture: image ? await knownParts({ ...place, image }, landKnown(world), view.layout) : undefined };
  },

  handoutPreview(context: Context, { of, most }: { of: HandoutOf; most: PreviewSizes }): Promise<HandoutPreview> {
    return previewHandout(context, of, most);
  },

  /** All that the players' page is written from. */
  async handout(context: Context): Promise<Handout> {
    return (await readHandout(context, { what: 'campaign' })).handout;
  },

  /** An evening's reports for a chat, and how many of the referee's own lines are left out for want of a tick. */
  async eveningText(
    context: Context,
    { ending }: { ending: number | undefined },
  ): Promise<{ text: string; unticked: number }> {
    const { handout, tickables } = await readHandout(context, { what: 'evening', ending });
    return {
      text: handout.reports.map(reportText).join('\n\n\n'),
      unticked: tickables.filter(({ ticked }) => !ticked).length,
    };
  },

  /** Frees what was read for the preview. */
  closeHandout(): void {
    forgetLog();
  },

  /** For leaving the player view without opening the campaign again, which would give up unsaved work. */
  refereeView({ current }: Context): View {
    return current.wholeView();
  },
};
