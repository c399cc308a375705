export { copyWorld, replaceWithEmptyWorld, saveState, type CopyOptions } from './copy.ts';
export { withCredentials } from './credentials.ts';
export { openDatabase, type Database, type DatabaseOptions } from './database.ts';
export { postgresSite, type PostgresOptions } from './postgres/site.ts';
export { rewind, type Moment } from './rewind.ts';
export { WorldInUse, WorldMissing, type Progress, type Site } from './site.ts';
export { readWorld, type StoredWorld } from './stored-world.ts';
export { makePrivate } from './sqlite/files.ts';
export { sqliteSite } from './sqlite/site.ts';
