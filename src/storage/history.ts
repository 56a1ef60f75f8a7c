import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import type { Change, RecordMaps } from '../core/engine/world';
import { count } from '../core/records/fields';
import { isKind, type Kind } from '../core/records/kinds';
import type { BufferedStore } from './buffered-store';
import type { Entry } from './database';
import type { Head } from './head';
import { keys } from './keys';
import { applyPatch, diff, patchSchema } from './patch';
import { isSound } from './record-check';

export const MOST_STEPS = 200;

const mergeStepSchema = v.object({
  log: v.object({ from: count, add: v.array(v.tuple([v.string(), v.unknown()])), drop: v.array(v.string()) }),
  /** The campaign's lineage once this step is taken, and once it is taken back. */
  lineages: v.tuple([v.unknown(), v.unknown()]),
});

/**
 * A step holds the way to the other side of each record that it changed: a patch, or the whole `record` where one
 * side has none. Undo and Redo both apply it, and store the way back in its place.
 */
export const stepSchema = v.object({
  records: v.array(
    v.object({
      kind: v.string(),
      id: v.string(),
      record: v.optional(v.unknown()),
      patch: v.optional(patchSchema),
    }),
  ),
  logEntry: v.optional(v.number()),
  merge: v.optional(mergeStepSchema),
});

export type Step = v.InferOutput<typeof stepSchema>;
export type MergeStep = v.InferOutput<typeof mergeStepSchema>;
export type StepRecord = Step['records'][number];

/** How to get from `after` back to `before`. */
export function wayBack({
  kind,
  id,
  before,
  after,
}: {
  kind: string;
  id: string;
  before: unknown;
  after: unknown;
}): StepRecord {
  return before && after ? { kind, id, patch: diff(after, before) } : { kind, id, record: before };
}

export function otherSide({ record, patch }: StepRecord, present: unknown): unknown {
  return patch ? applyPatch(present, patch) : record;
}

/** The step that takes `changes` back. Given the `earlier` step of the same burst, it takes that back too. */
export function stepOf(changes: readonly Change[], logEntry: number | undefined, earlier?: Step): Step {
  const records = new Map(earlier?.records.map((record) => [`${record.kind} ${record.id}`, record]));
  for (const { kind, id, before, after } of changes) {
    const first = records.get(`${kind} ${id}`);
    records.set(`${kind} ${id}`, wayBack({ kind, id, before: first ? otherSide(first, before) : before, after }));
  }
  return { records: [...records.values()], logEntry };
}

export async function readStep(store: BufferedStore, number: number): Promise<Step | undefined> {
  const [step] = await store.values([keys.undo(store.id, number)]);
  return v.is(stepSchema, step) ? step : undefined;
}

export function damagedStep(): never {
  return refuse('That step of the history is damaged, so it cannot be taken.');
}

/** The changes that taking a step would make. It refuses if any record would come out damaged. */
export function swap(step: Step, records: RecordMaps): Change[] {
  function change<K extends Kind>(kind: K, stored: StepRecord): Change<K> {
    const before = records[kind].get(stored.id);
    const after = otherSide(stored, before);
    return after === undefined || isSound(kind, after) ? { kind, id: stored.id, before, after } : damagedStep();
  }
  return step.records.map<Change>((stored) => (isKind(stored.kind) ? change(stored.kind, stored) : damagedStep()));
}

/** Adds a step, dropping any that could have been redone and any past the limit. */
export function pushStep(id: string, head: Head, name: string, step: Step): { head: Head; entries: Entry[] } {
  const dropped = head.done >= MOST_STEPS ? 1 : 0;
  const steps = [...head.steps.slice(dropped, head.done), name];
  const gone = head.steps.flatMap((_, index) => (index < dropped || index > head.done ? head.firstStep + index : []));
  return {
    head: { ...head, steps, done: steps.length, firstStep: head.firstStep + dropped },
    entries: [
      ...gone.map((number) => ({ key: keys.undo(id, number), value: undefined })),
      { key: keys.undo(id, head.firstStep + head.done), value: step },
    ],
  };
}

/** The numbers of the steps in the order that Undo would take them, and then in the order that Redo would. */
export function stepNumbers({ steps, firstStep, done }: Head): number[][] {
  const numbers = steps.map((_, index) => firstStep + index);
  return [numbers.slice(0, done).reverse(), numbers.slice(done)];
}
