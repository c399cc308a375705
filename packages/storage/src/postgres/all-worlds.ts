import type { Storage } from '@applejack/core/host';
import { sql as raw } from 'kysely';
import type { Site } from '../site.ts';
import { WorldStorage } from '../world-storage.ts';
import { SHARED, schemaOf, tablesIn } from './schemas.ts';

/** Every world of a PostgreSQL database, and the journeys between them, all as of one moment. */
export interface AllWorlds {
  readonly names: readonly string[];
  /** Loads one world as a start would. Call it for one at a time. */
  load(name: string, receive: Parameters<Storage['load']>[0]): Promise<void>;
  /** The latest journey of each character that has made one. */
  readonly journeys: readonly unknown[];
}

/** Lends all the worlds that share a database with `site`, which must be on PostgreSQL, while their writers carry on. */
export function readAllWorlds<T>(site: Site, use: (worlds: AllWorlds) => Promise<T>): Promise<T> {
  return site.read(async (sql) => {
    const prefix = schemaOf('');
    const { rows } = await raw<{ name: string }>`select schemaname as name from pg_tables
      where tablename = 'journal' and starts_with(schemaname, ${prefix}) order by 1`.execute(sql);
    const journeys = (await tablesIn(sql, SHARED)).includes('journeys')
      ? await sql.selectFrom('journeys').select('journey').execute()
      : [];
    return use({
      names: rows.map(({ name }) => name.slice(prefix.length)),
      journeys: journeys.map(({ journey }): unknown => JSON.parse(journey)),
      async load(name, receive): Promise<void> {
        await raw`set local search_path = ${raw.id(schemaOf(name))}`.execute(sql);
        await new WorldStorage(sql, site.explain).load(receive);
      },
    });
  });
}
