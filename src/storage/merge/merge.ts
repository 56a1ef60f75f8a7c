import { refuse } from '../../core/common/refusal';
import { capitalised, counted } from '../../core/common/words';
import { read, type World } from '../../core/engine/world';
import { type Answers, type Merged, mergeCampaigns } from '../../core/merge/campaigns';
import { type Question, questionOf, sayChanges } from '../../core/merge/describing';
import { both, otherThan, type Side } from '../../core/merge/record';
import type { LogEvent } from '../../core/records/log';
import { dayOf, watchOf } from '../../core/time/clock';
import { takePoint } from '../backups/restore-points';
import { readKeys } from '../database';
import { newEditionId } from '../editions';
import { MOST_LOG_ENTRIES } from '../head';
import { pushStep } from '../history';
import { keys } from '../keys';
import { entryId, type LogEntry } from '../log';
import { entryKey } from '../log-order';
import { saveMergeStep } from '../merge-step';
import type { Progress } from '../progress';
import type { SavedCampaign } from '../saved-campaign';
import type { Comparison } from './compare';
import { mergeLogs } from './log';

type BuiltInTables = World['builtInTables'];

export interface MergePreview {
  /** "12 hexes and 1 table changed there; 2 evenings played here". It is empty if the file has nothing new. */
  summary: string;
  /** What the merge will do unasked. */
  remarks: string[];
  questions: Question[];
}

function mergeRecords({ copies }: Comparison, answers: Answers, builtInTables: BuiltInTables): Merged {
  return mergeCampaigns({ copies, answers, builtInTables, edition: newEditionId() });
}

function questionsOf({ copies }: Comparison, { clashes }: Merged): Question[] {
  const sides = both((side) => copies[side].records);
  return clashes.map((clash) => questionOf(clash, sides));
}

/** "2 evenings played", or else "5 log entries written", for what the other side's log lacks. */
function sayLog({ entries }: Comparison, side: Side): string {
  const own = [...entries[side]].filter(([key, { undone }]) => !undone && !entries[otherThan(side)].has(key));
  const endings = own.flatMap(([, { events }]) => events.filter(({ kind }) => kind === 'evening'));
  const evenings = new Set(endings.map(({ subject }) => subject)).size;
  if (evenings > 0) return `${counted(evenings, 'evening')} played`;
  return own.length > 0 ? `${counted(own.length, 'log entry', 'log entries')} written` : '';
}

function isNothingNew(comparison: Comparison, { changes, clashes, rulings }: Merged): boolean {
  return changes.length + clashes.length === 0 && mergeLogs(comparison, rulings, 0).add.length === 0;
}

export function previewMerge(comparison: Comparison, builtInTables: BuiltInTables): MergePreview {
  const merged = mergeRecords(comparison, {}, builtInTables);
  if (isNothingNew(comparison, merged)) return { summary: '', remarks: [], questions: [] };
  const [changed, deleted] = [true, false].map((stays) =>
    sayChanges(merged.changes.filter(({ after }) => (after !== undefined) === stays)),
  );
  const there = [changed && `${changed} changed`, deleted && `${deleted} deleted`, sayLog(comparison, 'theirs')];
  const here = sayLog(comparison, 'ours');
  const parts = there.flatMap((part) => (part ? `${part} there` : []));
  const { joined, kept, hidden } = merged.notices;
  return {
    summary: capitalised(
      [...(parts.length > 0 ? parts : ['Small changes there']), ...(here ? [`${here} here`] : [])].join('; '),
    ),
    remarks: [
      joined > 0 && `${counted(joined, 'text')} that both devices changed will keep both versions, marked.`,
      kept > 0 && `${counted(kept, 'thing')} that one device deleted and the other changed or used will stay.`,
      hidden > 0 &&
        `${counted(hidden, 'shared page or find', 'shared pages or finds')} with new words will be private again.`,
    ].filter((remark) => remark !== false),
    questions: questionsOf(comparison, merged),
  };
}

/** The log's record of the referee's choices, which keeps the words that were not chosen. The players never see it. */
function choicesEvent({ records }: Merged, questions: readonly Question[], answers: Answers): LogEvent {
  const { party, rules } = read({ records, builtInTables: new Map() });
  const lines = questions.map(({ key, about, values }) => {
    const side = answers[key] ?? 'ours';
    return `${about}: kept “${values[side]}”, not “${values[otherThan(side)]}”.`;
  });
  const when = { time: party.clock, day: dayOf(party.clock, rules), watch: watchOf(party.clock, rules) };
  return { kind: 'prep', title: 'Merged', text: lines.join('\n'), party: party.id, hex: party.hex, ...when, dice: [] };
}

export interface MergeOrder {
  command: string;
  comparison: Comparison;
  answers: Answers;
  builtInTables: BuiltInTables;
}

export function refuseOutdated(): never {
  return refuse('The campaign has changed since this preview, so nothing was merged. Choose the file again.');
}

/** Takes a restore point, and then saves the merge as one step to undo. Until that step is saved, nothing changes. */
export async function merge(saved: SavedCampaign, order: MergeOrder, progress: Progress): Promise<void> {
  const { command, comparison, answers, builtInTables } = order;
  const { id, head } = saved;
  if (head.revision !== comparison.heads.ours.revision) refuseOutdated();
  const merged = mergeRecords(comparison, answers, builtInTables);
  if (isNothingNew(comparison, merged)) return;

  const revision = head.revision + 1;
  // What is written from here on comes after everything in both logs.
  const run = { copy: id, depth: Math.max(head.run?.depth ?? 0, comparison.heads.theirs.run?.depth ?? 0) + 1 };
  const log = mergeLogs(comparison, merged.rulings, revision);
  if (merged.clashes.length > 0) {
    const events = [choicesEvent(merged, questionsOf(comparison, merged), answers)];
    const entry: LogEntry = { number: 0, id: entryId(run, revision), at: Date.now(), events, arrived: revision };
    log.add.push([entryKey(entry, 0), entry]);
  }
  if (head.logLength + log.add.length - log.drop.length > MOST_LOG_ENTRIES)
    refuse('The two logs are too long to join.');

  const steps = saved.cache.entries().length;
  let done = 0;
  await takePoint(saved, async () => {
    if (done++ % 20 === 0) await progress(Math.min(1, done / steps) * 0.8);
  });
  const held = new Set((await readKeys(keys.file(id))).map((key) => key[2]));
  const wanted = new Set<unknown>(merged.changes.map((change) => change.kind === 'picture' && change.after?.file));
  const pictures = comparison.files.filter(({ key: [, , file] }) => wanted.has(file) && !held.has(file));
  await progress(0.9);
  if (saved.head !== head) refuseOutdated();
  await saveMergeStep(saved, {
    command,
    changes: merged.changes,
    merge: { log, lineages: [merged.lineage, comparison.copies.ours.lineage] },
    record(back) {
      const history = pushStep(id, { ...head, run }, 'the merge', back);
      return { head: history.head, entries: [...history.entries, ...pictures] };
    },
  });
}
