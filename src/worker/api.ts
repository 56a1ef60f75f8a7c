import { Behind } from '../storage/ledger';
import { Desk } from './desk';
import { carryOut, type Order, type Verdict } from './orders';
import type { Answers, QueryDetails, QueryName } from './queries';
import type { View } from './view';

/** All that the page can call. Calls run one at a time, in order. */
export interface Api {
  /** Opens the campaign named, or the one last opened. */
  open(id?: string): Promise<View>;
  carryOut(order: Order): Promise<{ verdict: Verdict; news: Partial<View> }>;
  ask<N extends QueryName>(name: N, details: QueryDetails[N], progress?: (share: number) => void): Promise<Answers[N]>;
  /** Takes up what other tabs have saved, and gives what has changed in the view. */
  catchUp(): Promise<Partial<View>>;
  /** Loads everything that start-up left for later. */
  warmUp(): Promise<Partial<View>>;
}

export function createApi(): Api {
  let desk: Desk | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  /** For work that only reads, and so can simply start again if another tab has saved meanwhile. */
  async function withAll<T>(work: (desk: Desk) => T | Promise<T>): Promise<T> {
    const open = await opened();
    try {
      await open.loadAll();
      return await work(open);
    } catch (error) {
      if (!(error instanceof Behind)) throw error;
      await open.catchUp();
      return withAll(work);
    }
  }

  async function opened(): Promise<Desk> {
    desk ??= await Desk.open(undefined);
    return desk;
  }

  return {
    open: (id) =>
      inTurn(async () => {
        desk = await Desk.open(id);
        return desk.wholeView();
      }),
    carryOut: (order) =>
      inTurn(async () => {
        const open = await opened();
        return { verdict: await carryOut(open, order), news: open.news() };
      }),
    ask: (name, details, progress = () => {}) =>
      inTurn(async () => {
        const { answer } = await import('./queries');
        return withAll((open) => answer({ world: open.reader, desk: open, progress }, name, details));
      }),
    catchUp: () =>
      inTurn(async () => {
        const open = await opened();
        await open.catchUp();
        return open.news();
      }),
    warmUp: () => inTurn(() => withAll((open) => open.news())),
  };
}
