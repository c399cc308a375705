import { CompiledQuery, type DatabaseConnection, type Driver, type QueryResult } from 'kysely';

export interface Connection {
  execute<R>(query: CompiledQuery): Promise<QueryResult<R>>;
  close(): Promise<void>;
}

/** The statements that begin a transaction. One that only reads sees a single moment throughout. */
export interface Begin {
  readonly reading: string;
  readonly writing: string;
}

/** Lends one connection to one user at a time, in the order that they asked. */
export function oneConnection(connection: Connection, begin: Begin): Driver {
  const turns: (() => void)[] = [];
  const lent: DatabaseConnection = {
    executeQuery: (query) => connection.execute(query),
    async *streamQuery<R>(query: CompiledQuery): AsyncIterableIterator<QueryResult<R>> {
      yield await connection.execute<R>(query);
    },
  };
  const run = async (statement: string): Promise<void> => {
    await connection.execute(CompiledQuery.raw(statement));
  };

  return {
    init: () => Promise.resolve(),
    acquireConnection: () =>
      new Promise((resolve) => {
        const turn = (): void => resolve(lent);
        if (turns.push(turn) === 1) turn();
      }),
    releaseConnection(): Promise<void> {
      turns.shift();
      turns[0]?.();
      return Promise.resolve();
    },
    beginTransaction: (_connection, { accessMode }) =>
      run(accessMode === 'read only' ? begin.reading : begin.writing),
    commitTransaction: () => run('commit'),
    // After some errors the database has rolled back already, and this one's complaint would hide the cause.
    rollbackTransaction: () => run('rollback').catch(() => undefined),
    destroy: () => connection.close(),
  };
}
