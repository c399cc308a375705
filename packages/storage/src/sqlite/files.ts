import { closeSync, existsSync, openSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { chmod, open, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const OWNER_ONLY = 0o600;
/** What SQLite and this package add to a database's name. */
const SUFFIX =
  /^(\.(lock|creating|partial|(incoming|replaced|migrated)-\w+))?(-wal|-shm|-journal)?$/;

/** Whether SQLite would take the file for a new database. It deletes the `-wal` of such a file on opening it. */
export function isBlank(file: string): boolean {
  // It counts a file of one byte as empty.
  return !existsSync(file) || statSync(file).size <= 1;
}

/**
 * Makes an empty file that only its owner can read, and gives false if there is one already. SQLite
 * gives a database's side files the same mode. An existing file is never opened, since closing it
 * would release this process's locks on it.
 */
export function createPrivately(file: string): boolean {
  if (existsSync(file)) return false;
  closeSync(openSync(file, 'a', OWNER_ONLY));
  return true;
}

/** A database and the files named after it, of those that exist. SQLite keeps its own beside a link's target. */
export function relativesOf(file: string): string[] {
  const paths = new Set([file, existsSync(file) ? realpathSync(file) : file]);
  return [...paths].flatMap((path) => {
    const [folder, name] = [dirname(path), basename(path)];
    return (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [])
      .filter((other) => other.startsWith(name) && SUFFIX.test(other.slice(name.length)))
      .map((other) => join(folder, other));
  });
}

/** Takes away all access but the owner's. It passes over a file that has gone, or whose mode this user cannot set. */
export async function makePrivate(files: readonly string[]): Promise<void> {
  for (const file of files) {
    const mode = (await stat(file).catch(() => undefined))?.mode ?? 0;
    if (mode & 0o077) await chmod(file, mode & 0o700).catch(() => undefined);
  }
}

/** Makes a rename outlast a power cut. Windows and some network drives cannot, and the file is in place all the same. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
