import type { Reader } from '../../core/engine/world';
import type { Progress } from '../../storage/progress';
import type { OpenCampaign } from './open-campaign';

/** What a query has to work with. The whole campaign has been read. */
export interface Context extends LibraryContext {
  world: Reader;
  current: OpenCampaign;
}

/** For the queries about the device's campaigns, which must work when none will open. */
export interface LibraryContext {
  /** The open campaign, if there is one. It may not all have been read. */
  open?: OpenCampaign | undefined;
  progress: Progress;
}
