import type { SavedCampaign } from '../storage/saved-campaign';

/** How long there must have been no call before maintenance takes its next small step. */
const IDLE_MS = 3000;
/** How long maintenance may run before it lets a message in. */
const SLICE_MS = 2;
const AFTER_FAILURE_MS = 30 * 60_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs storage's maintenance, such as restore points, while the worker is idle and never in the queue of calls. */
export class IdleScheduler {
  private calls = 0;
  private lastCall = 0;
  private lastYield = 0;
  private running = false;
  private due = { id: '', at: 0 };

  constructor(private readonly current: () => SavedCampaign | undefined) {}

  callBegan(): void {
    this.calls++;
  }

  callEnded(): void {
    this.calls--;
    this.lastCall = performance.now();
    const saved = this.current();
    if (!this.running && saved && (saved.id !== this.due.id || this.isDue())) void this.run();
  }

  /** A wait longer than any that is ever set means that the device's clock has been put back. */
  private isDue(): boolean {
    return Date.now() >= this.due.at || this.due.at - Date.now() > AFTER_FAILURE_MS;
  }

  private async whenIdle(): Promise<void> {
    if (performance.now() - this.lastYield > SLICE_MS) {
      // A tap's message can arrive only between tasks.
      await pause(0);
      this.lastYield = performance.now();
    }
    while (this.calls > 0 || performance.now() - this.lastCall < IDLE_MS) {
      await pause(IDLE_MS / 4);
    }
  }

  private async run(): Promise<void> {
    this.running = true;
    await this.whenIdle();
    const saved = this.current();
    if (saved?.fullyLoaded && !saved.store.failure) {
      // No work of the referee's is lost if maintenance fails, so it is only tried again later.
      const at = await import('../storage/backups/maintenance')
        .then(({ runMaintenance }) => runMaintenance(saved, () => this.whenIdle()))
        .catch(() => Date.now() + AFTER_FAILURE_MS);
      this.due = { id: saved.id, at };
    }
    this.running = false;
  }
}
