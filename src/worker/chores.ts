import type { SavedCampaign } from '../storage/saved-campaign';

/** How long the table must have been quiet before a chore takes its next small step. */
export const LULL_MS = 3000;
const AFTER_FAILURE_MS = 30 * 60_000;

/** Runs storage's chores, such as restore points, in the lulls between calls and never in their queue. */
export class Chores {
  private calls = 0;
  private lastCall = 0;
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
    while (this.calls > 0 || performance.now() - this.lastCall < LULL_MS) {
      await new Promise((resolve) => setTimeout(resolve, LULL_MS / 4));
    }
  }

  private async run(): Promise<void> {
    this.running = true;
    await this.lull();
    const saved = this.current();
    if (saved?.whole && !saved.ledger.failure) {
      // Nothing of the referee's is at stake in a chore, so one that fails only waits its turn again.
      const at = await import('../storage/housekeeping')
        .then(({ keepHouse }) => keepHouse(saved, () => this.lull()))
        .catch(() => Date.now() + AFTER_FAILURE_MS);
      this.due = { id: saved.id, at };
    }
    this.running = false;
  }
}
