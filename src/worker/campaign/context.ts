import type { Reader } from '../../core/engine/world';
import type { Unsaved } from '../../storage/buffered-store';
import type { OpenCampaign } from './open-campaign';

/** What a query has to work with. The whole campaign has been read. */
export interface Context extends LibraryContext {
  world: Reader;
  current: OpenCampaign;
}

/** For the queries that look after whole campaigns, which must work when none will open. */
export interface LibraryContext {
  /** The open campaign, if there is one. It may not all have been read. */
  open?: OpenCampaign | undefined;
  /** Keeps a campaign that could not be stored, for the page to open next. */
  hold?(id: string, unsaved: Unsaved): void;
  /** Tells the page how far along a long job is, from 0 to 1. */
  progress(share: number): void;
}
