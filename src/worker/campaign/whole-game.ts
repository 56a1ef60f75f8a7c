import { BUILT_IN_TABLES } from '../../content';
import { tableId } from '../../core/tables/tables';

// Loaded after start-up: Lazybones needs none of it.

export { step } from '../../core/step';

export const builtInTables = new Map(BUILT_IN_TABLES.map((table) => [tableId(table.name), table]));
