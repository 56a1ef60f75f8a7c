import { refuse } from '../core/common/refusal';
import type { Change } from '../core/engine/world';
import type { Entry } from './database';
import { differences, readLastEdition } from './editions';
import { type Head, nextHead } from './head';
import { type MergeStep, type Step, stepOf } from './history';
import { keys, keyText } from './keys';
import { rewriteLog } from './log-order';
import type { SavedCampaign } from './saved-campaign';

interface Saving {
  command: string;
  changes: Change[];
  merge: MergeStep;
  /** Given the step that takes this one back: the head with its history, and whatever else is to be written. */
  record(back: Step): { head: Head; entries: Entry[] };
}

/**
 * Saves a merge, or the Undo or Redo of one, in one transaction. If that fails it throws, and nothing has changed. The
 * records become the last edition, so that taking a merge back is not mistaken for edits that delete the other's work.
 */
export async function saveMergeStep(saved: SavedCampaign, { command, changes, merge, record }: Saving): Promise<void> {
  const { id, store, cache } = saved;
  await saved.retry();
  if (store.failure) refuse('That cannot be done until the unsaved work has been saved.');
  const log = await rewriteLog(store, saved.head.logLength, merge.log);
  const [lineage, otherLineage] = merge.lineages;
  const history = record({
    ...stepOf(changes, undefined),
    merge: { log: log.back, lineages: [otherLineage, lineage] },
  });
  const merges = (saved.head.merges ?? 0) + 1;
  const head = nextHead({ ...history.head, logLength: log.logLength, burst: undefined, merges }, command);

  const prepared = cache.prepare(changes, head.revision);
  const records = new Map([...cache.entries(), ...prepared.entries].map((entry) => [keyText(entry.key), entry]));
  const present = [...records.values()].filter(({ value }) => value !== undefined);
  const baseline = await differences([...present, ...(await readLastEdition(id))], async () => {});
  await store.commitOrThrow(head, [
    ...prepared.entries,
    ...log.entries,
    ...history.entries,
    ...baseline.map(({ entry }) => entry),
    { key: keys.lineage(id), value: lineage },
  ]);
  saved.head = head;
  prepared.apply();
}
