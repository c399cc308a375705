import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { BadInput } from '@applejack/core';
import { sql as raw } from 'kysely';
import {
  createCredentialTables,
  createFormat,
  createWorldTables,
  hasFormat,
  type Sql,
} from '../format.ts';
import { explaining, timeStamp, type Site, type Writer } from '../site.ts';
import { connect } from './connect.ts';
import { explainFor } from './explain.ts';
import { lockFile } from './lock.ts';

/** A world in one SQLite file. */
export function sqliteSite(file: string): Site {
  const explain = explainFor(file);
  return {
    name: file,
    explain,
    openWriter: () => explaining({ explain }, () => openWriter(file)),
    share: (use) => explaining({ explain }, () => withExisting(file, use)),
    read: (use) =>
      explaining({ explain }, () =>
        withExisting(file, async (sql) => {
          // No transaction of SQLite's is read-only, but a connection can be.
          await raw`pragma query_only = on`.execute(sql);
          return sql
            .transaction()
            .setAccessMode('read only')
            .execute((moment) => use(moment, () => checkPages(moment)));
        }),
      ),
    create: (fill, existing) => explaining({ explain }, () => create(file, fill, existing)),
  };
}

/** Kysely's list of tables leaves out those of its migrations, and fails on a view that cannot be read. */
async function isFormatted(sql: Sql, file: string): Promise<boolean> {
  const { rows } = await raw<{
    name: string;
  }>`select name from sqlite_master where name not glob 'sqlite_*'`.execute(sql);
  return hasFormat(
    sql,
    rows.map(({ name }) => name),
    file,
  );
}

async function createTables(sql: Sql): Promise<void> {
  await createFormat(sql);
  await createWorldTables(sql, 'integer');
  await createCredentialTables(sql);
}

/** Takes the writer's lock. What it returns lets go, and with `undo` removes what was made meanwhile. */
async function lock(file: string): Promise<(undo: 'all' | 'lock' | 'nothing') => Promise<void>> {
  // Windows refuses to make the root of a drive, even recursively.
  const folder = dirname(file);
  const madeFolder =
    folder !== dirname(folder) && (await mkdir(folder, { recursive: true, mode: 0o700 }));
  const madeLock = !existsSync(`${file}.lock`) && `${file}.lock`;
  const unlock = lockFile(`${file}.lock`);
  const made = {
    all: [madeFolder, !existsSync(file) && file, madeLock],
    lock: [madeLock],
    nothing: [],
  };
  return async (undo) => {
    unlock();
    for (const path of made[undo]) if (path) await rm(path, { recursive: true, force: true });
  };
}

async function openWriter(file: string): Promise<Writer> {
  const unlock = await lock(file);
  const sql = connect(file);
  const close = async (undoCreation: boolean): Promise<void> => {
    await sql.destroy();
    await unlock(undoCreation ? 'all' : 'nothing');
  };
  try {
    const isInUse = await isFormatted(sql, file);
    // Under FULL the log is synced at every commit. Under NORMAL a power cut could take the last ones.
    // A plain sync on macOS stops at the drive's cache, and fullfsync goes past it.
    for (const setting of ['journal_mode = wal', 'synchronous = full', 'fullfsync = on'])
      await raw.raw(`pragma ${setting}`).execute(sql);
    if (!isInUse) await sql.transaction().execute(createTables);
    return { world: sql, shared: sql, close };
  } catch (error) {
    await close(true);
    throw error;
  }
}

async function withExisting<T>(file: string, use: (sql: Sql) => Promise<T>): Promise<T> {
  if (!existsSync(file)) throw new BadInput(`There is no ${file}.`);
  const sql = connect(file);
  try {
    if (!(await isFormatted(sql, file))) throw new BadInput(`${file} is empty.`);
    return await use(sql);
  } finally {
    await sql.destroy();
  }
}

async function checkPages(sql: Sql): Promise<string[]> {
  const { rows } = await raw<{ integrity_check: string }>`pragma integrity_check(20)`.execute(sql);
  return rows.map((row) => row.integrity_check).filter((finding) => finding !== 'ok');
}

/** Makes a rename outlast a power cut. Windows and some network drives cannot, and the file is in place all the same. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function create(
  file: string,
  fill: (sql: Sql) => Promise<void>,
  existing: 'refuse' | 'set-aside',
): Promise<string | undefined> {
  if (existing === 'refuse' && existsSync(file))
    throw new BadInput(`${file} exists already. Nothing was changed.`);
  const unlock = await lock(file);
  const partial = `${file}.partial`;
  const discard = (): Promise<unknown> =>
    Promise.all([partial, `${partial}-journal`].map((path) => rm(path, { force: true })));
  const sql = connect(partial);
  try {
    await discard();
    await raw`pragma fullfsync = on`.execute(sql);
    await sql.transaction().execute(async (transaction) => {
      await createTables(transaction);
      await fill(transaction);
    });
    await sql.destroy();
  } catch (error) {
    await sql.destroy();
    await discard().finally(() => unlock('all'));
    throw error;
  }

  try {
    // The log may hold the last commits, so it goes with its database. So does a journal, which
    // SQLite would otherwise play back into the new one.
    const aside = `${file}.replaced-${timeStamp()}`;
    const moved = ['', '-wal', '-shm', '-journal'].filter((suffix) => existsSync(file + suffix));
    for (const suffix of moved) await rename(file + suffix, aside + suffix);
    await rename(partial, file);
    await syncFolder(dirname(file));
    return moved.length ? aside : undefined;
  } finally {
    await unlock('lock');
  }
}
