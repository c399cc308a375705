import { mkdir, rm, rmdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { createPrivately } from './files.ts';

/**
 * Takes SQLite's exclusive lock on an empty file, or throws `SQLITE_BUSY`. The system releases it
 * however the process ends, and the database itself stays open to readers.
 */
function lockFile(file: string): () => void {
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

/** Removes `folder` and its parents up to `top`, as far as they are empty. */
async function removeEmpty(folder: string, top: string): Promise<void> {
  for (let path = resolve(folder); path.length >= resolve(top).length; path = dirname(path))
    await rmdir(path).catch(() => undefined);
}

/**
 * Takes the writer's lock on a database, making the files in `first` before the lock's own. What it
 * returns lets go, and with `undo` removes the files and the empty folders that this call made.
 */
export async function lockWorld(
  file: string,
  first: readonly string[] = [],
): Promise<(undo: boolean) => Promise<void>> {
  // Windows refuses to make the root of a drive, even recursively.
  const folder = dirname(file);
  const madeFolder =
    folder !== dirname(folder) && (await mkdir(folder, { recursive: true, mode: 0o700 }));
  const made = [...first, `${file}.lock`].filter(createPrivately);
  const unlock = lockFile(`${file}.lock`);
  return async (undo) => {
    unlock();
    if (!undo) return;
    for (const path of made.toReversed()) await rm(path, { force: true });
    if (madeFolder) await removeEmpty(folder, madeFolder);
  };
}
