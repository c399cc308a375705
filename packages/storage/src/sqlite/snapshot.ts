import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import Sqlite from 'better-sqlite3';

/** The bytes of another program's small SQLite database as of one moment, also while it is being written. */
export function snapshotSqlite(file: string): Uint8Array {
  let database: Sqlite.Database | undefined;
  try {
    // Not read-only, since a journal that a crash has left must be played back first.
    database = new Sqlite(file, { fileMustExist: true });
    database.exec('begin');
    const finding = String(database.pragma('quick_check(1)', { simple: true }));
    if (finding !== 'ok') throw new Error(finding);
    return database.serialize();
  } catch (error) {
    throw new BadInput(`${file} cannot be backed up: ${toError(error).message}.`, { cause: error });
  } finally {
    database?.close();
  }
}
