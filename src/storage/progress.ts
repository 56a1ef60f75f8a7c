/**
 * A long job awaits this between its steps, with the share of the work done, from 0 to 1. Taps that are waiting run
 * meanwhile, so the campaign may have changed by the time it returns. It throws if the job has been cancelled.
 */
export type Progress = (share: number) => Promise<void>;

/** How the caller follows a long call, and stops it. */
export interface Monitor {
  onProgress?(share: number): void;
  signal?: AbortSignal | undefined;
}
