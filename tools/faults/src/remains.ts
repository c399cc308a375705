import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { postgresSite, sqliteSite } from '@applejack/storage';
import { CHECKPOINT_ENTRIES } from './witness.ts';

/**
 * Whether a killed server left a checkpoint unfinished. It reads a copy of an SQLite file, since
 * opening the file would do the recovery that is the next server's to get right.
 */
export async function diedInCheckpoint(folder: string, url: string | undefined): Promise<boolean> {
  const copy = join(folder, 'data', 'remains');
  if (!url) {
    for (const name of ['world.sqlite', 'world.sqlite-wal'])
      await cp(join(folder, 'data', name), join(copy, name));
  }
  const site = url ? postgresSite({ url, world: 'main' }) : sqliteSite(join(copy, 'world.sqlite'));
  const [mark, end] = await site.read((sql) =>
    Promise.all([
      sql.selectFrom('position').select('checkpoint_sequence').executeTakeFirstOrThrow(),
      sql
        .selectFrom('journal')
        .select('last_sequence')
        .orderBy('last_sequence', 'desc')
        .limit(1)
        .executeTakeFirstOrThrow(),
    ]),
  );
  await rm(copy, { recursive: true, force: true });
  return end.last_sequence - mark.checkpoint_sequence >= CHECKPOINT_ENTRIES;
}
