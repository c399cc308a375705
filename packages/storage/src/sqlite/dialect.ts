import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type Dialect,
  type Driver,
} from 'kysely';
import { SqliteThread } from './thread.ts';

/** Lends the one connection to one user at a time, in the order that they asked. */
function driverFor(file: string): Driver {
  const thread = new SqliteThread(file);
  const turns: (() => void)[] = [];
  const run = async (statement: string): Promise<void> => {
    await thread.executeQuery(CompiledQuery.raw(statement));
  };

  return {
    init: () => Promise.resolve(),
    acquireConnection: () =>
      new Promise((resolve) => {
        const turn = (): void => {
          resolve(thread);
        };
        if (turns.push(turn) === 1) turn();
      }),
    releaseConnection() {
      turns.shift();
      turns[0]?.();
      return Promise.resolve();
    },
    beginTransaction: () => run('begin immediate'),
    commitTransaction: () => run('commit'),
    // After some errors SQLite has rolled back already, and this one's complaint would hide the cause.
    rollbackTransaction: () => run('rollback').catch(() => undefined),
    destroy: () => thread.close(),
  };
}

/** Kysely's SQLite dialect, with the connection on another thread. */
export function threadedSqlite(file: string): Dialect {
  return {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => driverFor(file),
    createIntrospector: (sql) => new SqliteIntrospector(sql),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}
