import type { Migration } from './migration';
import { partyMigration } from './party';

/** Every step, in the order that they run. */
export const MIGRATIONS: Migration[] = [partyMigration];
