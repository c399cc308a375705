import { join } from 'node:path';
import { describe, onTestFinished } from 'vitest';
import { openDatabase, postgresSite, sqliteSite } from '../src/index.ts';
import { contentsOf, scratchFolder, withSqlite } from './database.fixture.ts';
import { query, usePostgres } from '@applejack/test-cluster';

/** Declares a suite once for each database. A test calls `sitesFor(context)`, and each call of the result makes a site. */
export function onBothDatabases(suite) {
  const newDatabase = usePostgres();
  let count = 0;

  describe('SQLite', () =>
    suite(async () => () => {
      const file = join(scratchFolder(), 'world.sqlite');
      return Object.assign(sqliteSite(file), {
        tamper: async (statement) => void withSqlite(file, (sqlite) => sqlite.exec(statement)),
      });
    }));

  describe('PostgreSQL', { tags: 'long' }, () =>
    suite(async (context) => {
      const { url } = await newDatabase(context);
      return () => {
        const world = `w${++count}`;
        return Object.assign(postgresSite({ url, world }), {
          tamper: (statement) => query(url, `set search_path = world_${world}; ${statement}`),
        });
      };
    }),
  );
}

/** Opens and loads a world, and closes it at the test's end unless the test has. */
export async function opened(site, options = {}) {
  const database = await openDatabase(site, options);
  let closed;
  const close = () => (closed ??= database.close());
  onTestFinished(close);
  return { ...database, close, contents: await contentsOf(database.storage) };
}
