/** A record as an older format stored it, and so not yet checked against any schema. */
export interface StoredRecord {
  kind: string;
  id: string;
  record: unknown;
}

/**
 * One change of format. It is applied alike to live records, undo history, restore points and backups. Its functions
 * are pure, and return a value that they do not recognise unchanged, so that a damaged record stays as it was.
 */
export interface Migration {
  /** It applies to anything saved in a lower format than this. */
  format: number;
  /** The records that take the place of one. Hexes come one at a time. */
  record?(stored: StoredRecord): StoredRecord[];
  /** Applied to each event of the log and of every result card. */
  event?(event: unknown): unknown;
}
