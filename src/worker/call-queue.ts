import { refuse } from '../core/common/refusal';
import type { Monitor, Progress } from '../storage/progress';

/** A message from the page can arrive only between tasks. A timer would do, but for its delay of 4 ms. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Runs calls one at a time, in order. A long call goes to the back of the queue each time that it awaits `progress`. */
export class CallQueue {
  private last: Promise<void> = Promise.resolve();

  async run<T>(work: (progress: Progress) => Promise<T>, { onProgress, signal }: Monitor = {}): Promise<T> {
    const stopIfCancelled = (): unknown => signal?.aborted && refuse('That was cancelled.');
    let endTurn = await this.waitForTurn();
    // Reports that overlap share one pause, so that one which is not awaited cannot leave a turn open for good.
    let pause: Promise<void> | undefined;
    const letOthersRun = async (): Promise<void> => {
      endTurn();
      await nextTask();
      endTurn = await this.waitForTurn();
      pause = undefined;
    };
    try {
      stopIfCancelled();
      return await work(async (share) => {
        onProgress?.(share);
        pause ??= letOthersRun();
        await pause;
        stopIfCancelled();
      });
    } finally {
      await pause;
      endTurn();
    }
  }

  /** Resolves with the function that ends the turn. */
  private waitForTurn(): Promise<() => void> {
    return new Promise((beginTurn) => {
      this.last = this.last.then(() => new Promise<void>((endTurn) => beginTurn(endTurn)));
    });
  }
}
