import { refuse } from '../common/refusal';
import type { Campaign } from '../records/campaign';
import { type Kind, ONLY, type Records } from '../records/kinds';
import type { Party } from '../records/party';
import type { Rules } from '../records/rules';
import type { Table } from '../records/table';

/** A campaign's records by kind and id. A record is replaced whole, never changed in place. */
export type RecordMaps = { [K in Kind]: Map<string, Records[K]> };

export interface World {
  records: RecordMaps;
  /** The tables that ship with the app. A campaign's table of the same name hides one. */
  builtInTables: ReadonlyMap<string, Table>;
  /** It ends every new id, so that two devices which count alike never make the same one. */
  idSuffix?: string;
}

/** `before` is missing for a new record, and `after` for a deleted one. */
export type Change<K extends Kind = Kind> = {
  [P in K]: { kind: P; id: string; before: Records[P] | undefined; after: Records[P] | undefined };
}[K];

/** What the rules read: a saved world, or one in the middle of a command. Never change what it gives. */
export interface Reader {
  readonly campaign: Readonly<Campaign>;
  readonly rules: Readonly<Rules>;
  /** The party at the table. */
  readonly party: Readonly<Party>;
  readonly builtInTables: ReadonlyMap<string, Table>;
  get<K extends Kind>(kind: K, id: string): Records[K] | undefined;
  all<K extends Kind>(kind: K): Records[K][];
}

export function emptyRecords(): RecordMaps {
  return {
    campaign: new Map(),
    rules: new Map(),
    calendar: new Map(),
    picture: new Map(),
    party: new Map(),
    card: new Map(),
    tray: new Map(),
    weather: new Map(),
    hex: new Map(),
    drawing: new Map(),
    region: new Map(),
    path: new Map(),
    table: new Map(),
    drawn: new Map(),
    page: new Map(),
    import: new Map(),
  };
}

export function setRecord<K extends Kind>(
  records: RecordMaps,
  kind: K,
  id: string,
  record: Records[K] | undefined,
): void {
  if (record) records[kind].set(id, record);
  else records[kind].delete(id);
}

export function required<K extends Kind>(from: Pick<Reader, 'get'>, kind: K, id = ONLY): Records[K] {
  return from.get(kind, id) ?? refuse(`That ${kind} is no longer in this campaign.`);
}

export function read(world: World): Reader {
  return {
    get campaign() {
      return required(this, 'campaign');
    },
    get rules() {
      return required(this, 'rules');
    },
    get party() {
      return required(this, 'party', this.campaign.party);
    },
    builtInTables: world.builtInTables,
    get: (kind, id) => world.records[kind].get(id),
    all: (kind) => [...world.records[kind].values()],
  };
}
