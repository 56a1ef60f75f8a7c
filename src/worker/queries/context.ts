import type { Reader } from '../../core/world';
import type { Desk } from '../desk';

/** What a query has to work with. The whole campaign has been read. */
export interface Context {
  world: Reader;
  desk: Desk;
  /** Tells the page how far along a long job is, from 0 to 1. */
  progress(share: number): void;
}
