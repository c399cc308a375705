import Sqlite from 'better-sqlite3';

/**
 * Takes SQLite's exclusive lock on an empty file, or throws `SQLITE_BUSY`. The system releases it
 * however the process ends, and the database itself stays open to readers.
 */
export function lockFile(file: string): () => void {
  const connection = new Sqlite(file, { timeout: 0 });
  try {
    connection.pragma('journal_mode = memory');
    connection.exec('begin exclusive');
  } catch (error) {
    connection.close();
    throw error;
  }
  return () => connection.close();
}
