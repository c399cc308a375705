export { FORMAT_VERSION } from './format.ts';
export type { Database } from './database.ts';
export { openSqlite, type SqliteOptions } from './sqlite/open.ts';
