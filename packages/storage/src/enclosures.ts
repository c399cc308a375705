import { sql as raw } from 'kysely';
import type { Site } from './site.ts';

/** Files that a backup holds beside its world, by name. */
export type Enclosures = ReadonlyMap<string, Uint8Array>;

/** A backup's site, which stores these files in the same transaction as its world. They are collected after the world is copied. */
export function enclosing(backup: Site, collect: () => Promise<Enclosures>): Site {
  return {
    ...backup,
    create: (fill, existing) =>
      backup.create(async (sql) => {
        await fill(sql);
        const files = await collect();
        if (!files.size) return;
        await raw`create table enclosures (name text primary key, data blob not null)`.execute(sql);
        for (const [name, data] of files)
          await sql.insertInto('enclosures').values({ name, data }).execute();
      }, existing),
  };
}

/** The files that `enclosing` put in a backup. */
export function readEnclosures(backup: Site): Promise<Enclosures> {
  return backup.read(async (sql) => {
    const tables = await raw`select 1 from sqlite_master where name = 'enclosures'`.execute(sql);
    const rows = tables.rows.length ? await sql.selectFrom('enclosures').selectAll().execute() : [];
    return new Map(rows.map(({ name, data }) => [name, data]));
  });
}
