import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Kysely, sql as raw } from 'kysely';
import { credentialsIn } from '../credentials.ts';
import type { Database } from '../database.ts';
import { createTables, hasFormat, type Sql, type Tables } from '../format.ts';
import { WorldStorage } from '../world-storage.ts';
import { threadedSqlite } from './dialect.ts';
import { explainFor } from './explain.ts';
import { lockFile } from './lock.ts';

export interface SqliteOptions {
  /** How many journal entries may pass before a checkpoint starts. */
  readonly checkpointEntries?: number;
}

/** Opens a world's file, or makes it. Rejects with `BadInput` if it is in use, damaged or newer. */
export async function openSqlite(file: string, options: SqliteOptions = {}): Promise<Database> {
  const explain = explainFor(file);
  try {
    const madeFolder = await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    const isLockNew = !existsSync(`${file}.lock`);
    const unlock = lockFile(`${file}.lock`);
    const made = [madeFolder, !existsSync(file) && file, isLockNew && `${file}.lock`];
    const sql = new Kysely<Tables>({ dialect: threadedSqlite(file) });
    const storage = new WorldStorage(sql, { ...options, explain });

    const close = async (): Promise<void> => {
      await storage.settle();
      await sql.destroy();
      unlock();
    };
    const abandon = async (): Promise<void> => {
      await close();
      if (storage.hasWritten) return;
      for (const path of made) if (path) await rm(path, { recursive: true, force: true });
    };

    await prepare(sql, file).catch(async (error: unknown) => {
      await abandon();
      throw error;
    });
    return { storage, credentials: credentialsIn(sql), close, abandon };
  } catch (error) {
    throw explain(error);
  }
}

async function prepare(sql: Sql, file: string): Promise<void> {
  const isInUse = await hasFormat(sql, file);
  // Under FULL the log is synced at every commit. Under NORMAL a power cut could take the last ones.
  // A plain sync on macOS stops at the drive's cache, and fullfsync goes past it.
  for (const setting of ['journal_mode = wal', 'synchronous = full', 'fullfsync = on']) {
    await raw.raw(`pragma ${setting}`).execute(sql);
  }
  if (!isInUse) await createTables(sql);
}
