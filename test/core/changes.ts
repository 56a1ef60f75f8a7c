import { setRecord } from '../../src/core/engine/world';
import { stepOf, swap } from '../../src/storage/history';

export function applyChanges(records, changes) {
  for (const { kind, id, after } of changes) setRecord(records, kind, id, after);
}

/** Takes changes back as Undo does, but with no database. */
export function undoChanges(records, changes) {
  applyChanges(records, swap(stepOf(changes, undefined), records));
}
