import { procedureOf } from '../campaign/change-procedure';
import { procedureFaults } from '../campaign/procedure-faults';
import { type Change, emptyRecords, type RecordMaps, setRecord } from '../engine/world';
import { faultIn, KINDS, type Kind, type Records } from '../records/kinds';
import type { Table } from '../records/table';
import { type Both, both, mergeRecord, otherThan, type Referee, SIDES, type Side } from './record';
import { repair } from './repairs';
import { isSame, originalOf, type Position } from './shapes';
import { type Lineage, newsIn, recordName, stamped } from './stamps';

/** One device's campaign, with every change stamped. */
export interface Copy {
  records: RecordMaps;
  lineage: Lineage;
}

/** A field that both devices have changed, and that the referee must choose for. With an empty path it is a record. */
export interface Clash extends Position {
  /** Names it among the answers. */
  key: string;
  kind: Kind;
  id: string;
  values: Both<unknown>;
}

export type Answers = Record<string, Side>;

export interface Merged {
  records: RecordMaps;
  /** What turns our records into the merged ones. */
  changes: Change[];
  lineage: Lineage;
  /** Until it is answered, a clash goes our way. */
  clashes: Clash[];
  /** For each party that both devices have played, whose play stands. */
  rulings: Map<string, Side>;
  /** How many texts have both versions, deleted things have stayed, and shared things are private again. */
  notices: Record<'joined' | 'kept' | 'hidden', number>;
}

export interface Merging {
  copies: Both<Copy>;
  answers: Answers;
  /** An id for the edition that the merge makes. */
  edition: string;
  builtInTables: ReadonlyMap<string, Table>;
}

/** The shapes that play itself changes, and that `settleParties` takes from the play that stands. */
const FOLLOWS_PLAY = /^party\.(supplies\.\*\.(amount|inUse)|timers\.\*\.due)$/;

/** Joins two copies of one campaign. It is pure, and with the same choices both devices come to the same records. */
export function mergeCampaigns({ copies, answers, edition, builtInTables }: Merging): Merged {
  const seen = both((side) => new Set(copies[side].lineage.editions));
  const sides = both((side) => copies[side].records);
  // A copy that has seen every edition of the other, and more, has nothing to learn from it.
  const ahead = SIDES.find((side) => {
    const other = seen[otherThan(side)];
    return seen[side].size > other.size && [...other].every((it) => seen[side].has(it));
  });
  const stamps: Lineage['stamps'] = { ...copies.theirs.lineage.stamps, ...copies.ours.lineage.stamps };
  const merged = emptyRecords();
  const asked: Clash[] = [];
  const rulings = new Map<string, Side>();
  const notices = { joined: 0, kept: 0, hidden: 0 };

  function mergeOne<K extends Kind>(kind: K, id: string): void {
    const name = recordName(kind, id);
    const records = both((side) => sides[side][kind].get(id));
    const own = both((side) => copies[side].lineage.stamps[name] ?? {});
    // The campaign's own record has fields that belong to the device, so it is never taken whole.
    if (ahead && kind !== 'campaign') {
      setRecord(merged, kind, id, records[ahead]);
      if (name in stamps) stamps[name] = own[ahead];
      return;
    }
    if (isSame(own.ours, own.theirs) && isSame(records.ours, records.theirs)) {
      setRecord(merged, kind, id, records.ours);
      return;
    }
    const referee: Referee = {
      edition,
      choose(at, values) {
        const key = `${name}${at.path}`;
        asked.push({ ...at, key, kind, id, values });
        const side = answers[key] ?? 'ours';
        if (at.shape === 'party.play') rulings.set(id, side);
        return side;
      },
      notice(what) {
        if (kind !== 'card' && kind !== 'tray') notices[what]++;
      },
    };
    const news = both((side) => newsIn(own[side], seen[otherThan(side)]));
    const original = originalOf(kind, id, builtInTables);
    const earlier = asked.length;
    const result = mergeRecord({ kind, records, stamps: own, news, original }, referee);
    stamps[name] = result.stamps;
    if (result.record === undefined || (isRecord(kind, result.record) && isPlayable(kind, result.record))) {
      setRecord(merged, kind, id, result.record);
      return;
    }
    // The two sets of changes do not fit together, as when one puts dawn after the other's nightfall.
    asked.length = earlier;
    const chosen = records[referee.choose({ shape: kind, path: '' }, records)];
    stamps[name] = stamped(result.stamps, kind, result.record, chosen, edition);
    setRecord(merged, kind, id, chosen);
  }

  for (const kind of KINDS) {
    const gone = Object.keys(stamps).flatMap((name) =>
      name.startsWith(`${kind} `) ? name.slice(kind.length + 1) : [],
    );
    for (const id of new Set([...sides.ours[kind].keys(), ...sides.theirs[kind].keys(), ...gone])) mergeOne(kind, id);
  }

  const unrepaired = copyOf(merged);
  const { kept, hidden } = repair({ merged, sides, builtInTables, rulings });
  for (const { kind, id, before, after } of changesBetween(unrepaired, merged)) {
    const name = recordName(kind, id);
    stamps[name] = stamped(stamps[name] ?? {}, kind, before, after, edition);
  }
  const editions = [...new Set([...seen.theirs, ...seen.ours, edition])];
  return {
    records: merged,
    changes: changesBetween(sides.ours, merged),
    lineage: { identity: copies.ours.lineage.identity, editions, stamps },
    clashes: asked.filter(({ shape, id }) => !(FOLLOWS_PLAY.test(shape) && rulings.has(id))),
    rulings,
    notices: { joined: notices.joined, kept: notices.kept + kept, hidden },
  };
}

function isRecord<K extends Kind>(kind: K, value: unknown): value is Records[K] {
  return faultIn(kind, value) === undefined;
}

/** The editor refuses more than the schema does, such as a check that watches an activity that is gone. */
function isPlayable(kind: Kind, record: unknown): boolean {
  return kind !== 'rules' || (isRecord(kind, record) && procedureFaults(procedureOf(record)).length === 0);
}

function copyOf(records: RecordMaps): RecordMaps {
  const copy = emptyRecords();
  for (const { kind, id, after } of changesBetween(copy, records)) setRecord(copy, kind, id, after);
  return copy;
}

function changesBetween(from: RecordMaps, to: RecordMaps): Change[] {
  const changes = <K extends Kind>(kind: K): Change<K>[] =>
    [...new Set([...from[kind].keys(), ...to[kind].keys()])].flatMap((id) => {
      const [before, after] = [from[kind].get(id), to[kind].get(id)];
      return isSame(before, after) ? [] : [{ kind, id, before, after }];
    });
  return KINDS.flatMap<Change>(changes);
}
