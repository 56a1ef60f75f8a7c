import * as v from 'valibot';
import { refuse } from '../core/common/refusal';
import type { Change, RecordMaps } from '../core/engine/world';
import { faultIn, KINDS, type Kind, type Records } from '../core/records/kinds';
import type { BufferedStore } from './buffered-store';
import type { Entry } from './database';
import type { Head } from './head';
import { keys } from './keys';

export const MOST_STEPS = 200;

/** A step holds the other side of each record that it changed. Undo and Redo both swap those with the present. */
const stepSchema = v.object({
  records: v.array(v.object({ kind: v.picklist(KINDS), id: v.string(), record: v.optional(v.unknown()) })),
  logEntry: v.optional(v.number()),
});

export type Step = v.InferOutput<typeof stepSchema>;

export function stepOf(changes: readonly Change[], logEntry: number | undefined, earlier?: Step): Step {
  const kept = earlier?.records ?? [];
  const fresh = changes.filter(({ kind, id }) => !kept.some((it) => it.kind === kind && it.id === id));
  return { records: [...kept, ...fresh.map(({ kind, id, before }) => ({ kind, id, record: before }))], logEntry };
}

export async function readStep(store: BufferedStore, number: number): Promise<Step | undefined> {
  const [step] = await store.values([keys.undo(store.id, number)]);
  return v.is(stepSchema, step) ? step : undefined;
}

export function damagedStep(): never {
  return refuse('That step of the history is damaged, so it cannot be taken.');
}

export function swap(step: Step, records: RecordMaps): Change[] {
  function change<K extends Kind>(kind: K, id: string, record: unknown): Change<K> {
    const sound = (value: unknown): value is Records[K] | undefined => value === undefined || !faultIn(kind, value);
    return sound(record) ? { kind, id, before: records[kind].get(id), after: record } : damagedStep();
  }
  return step.records.map<Change>(({ kind, id, record }) => change(kind, id, record));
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
