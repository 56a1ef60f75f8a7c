import type { SavedCampaign } from '../storage/saved-campaign';

/** How long the table must have been quiet before a chore takes its next small step. */
const LULL_MS = 3000;
/** How long a chore may run without looking up. */
const STINT_MS = 2;
const AFTER_FAILURE_MS = 30 * 60_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs storage's chores, such as restore points, in the lulls between calls and never in their queue. */
export class IdleScheduler {
  private calls = 0;
  private lastCall = 0;
  private lastBreath = 0;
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
    if (!this.running && saved && (saved.id !== this.due.id || Date.now() >= this.due.at)) void this.run();
  }

  private async lull(): Promise<void> {
    if (performance.now() - this.lastBreath > STINT_MS) {
      // A tap's message can arrive only between tasks.
      await pause(0);
      this.lastBreath = performance.now();
    }
    while (this.calls > 0 || performance.now() - this.lastCall < LULL_MS) {
      await pause(LULL_MS / 4);
    }
  }

  private async run(): Promise<void> {
    this.running = true;
    await this.lull();
    const saved = this.current();
    if (saved?.whole && !saved.store.failure) {
      // Nothing of the referee's is at stake in a chore, so one that fails only waits its turn again.
      const at = await import('../storage/maintenance')
        .then(({ runMaintenance }) => runMaintenance(saved, () => this.lull()))
        .catch(() => Date.now() + AFTER_FAILURE_MS);
      this.due = { id: saved.id, at };
    }
    this.running = false;
  }
}
