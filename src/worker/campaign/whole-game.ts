import { BUILT_IN_TABLES } from '../../content';
import { tableId } from '../../core/tables/tables';

// Loaded after start-up: drawing Play and throwing dice need none of it.

export { allCommands } from '../../core/commands';

export const builtInTables = new Map(BUILT_IN_TABLES.map((table) => [tableId(table.name), table]));
