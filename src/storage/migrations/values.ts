import { isPlainObject } from '../patch';
import { MIGRATIONS } from '.';
import type { Migration, StoredRecord } from './migration';

function stepsAfter(format: number): Migration[] {
  return MIGRATIONS.filter((step) => step.format > format);
}

/** A log entry and a result card both keep their events under `events`. */
function withEvents(holder: unknown, { event }: Migration): unknown {
  if (!event || !isPlainObject(holder) || !Array.isArray(holder.events)) return holder;
  return { ...holder, events: holder.events.map((each) => event(each)) };
}

export function migrateLogEntry(entry: unknown, format: number): unknown {
  return stepsAfter(format).reduce(withEvents, entry);
}

/** The records of the present format that take the place of one saved in `format`. */
export function migrateRecord(stored: StoredRecord, format: number): StoredRecord[] {
  return stepsAfter(format).reduce(
    (records, step) =>
      records
        .map((each) => (each.kind === 'card' ? { ...each, record: withEvents(each.record, step) } : each))
        .flatMap((each) => step.record?.(each) ?? each),
    [stored],
  );
}
