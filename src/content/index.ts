import type { Table } from '../core/records/table';

export const BUILT_IN_TABLES: Table[] = [];
