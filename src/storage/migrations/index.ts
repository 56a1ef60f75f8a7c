import type { Migration } from './migration';
import { partyMigration } from './party';
import { procedureMigration } from './procedure';
import { secretsMigration } from './secrets';

/** Every step, in the order that they run. */
export const MIGRATIONS: Migration[] = [partyMigration, secretsMigration, procedureMigration];
