import { toError } from '@applejack/core/host';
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

/**
 * Lends one connection to one user at a time, in the order that they asked. It is opened for the
 * first of them, since Kysely does not destroy a driver that it has never used.
 */
export function oneConnection(open: () => Connection, begin: Begin): Driver {
  const turns: (() => void)[] = [];
  let connection: Connection | undefined;
  let isWriting = false;
  /**
   * A transaction that writes can only roll back once a statement has failed. Kysely would go on to
   * commit if the error was caught, which PostgreSQL answers by rolling back without complaint.
   */
  let failure: Error | undefined;

  async function execute<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (failure) throw failure;
    try {
      if (!connection) throw new Error('The database is not open.');
      return await connection.execute<R>(query);
    } catch (error) {
      if (isWriting) failure = toError(error);
      throw error;
    }
  }
  const run = (statement: string): Promise<unknown> => execute(CompiledQuery.raw(statement));
  const lent: DatabaseConnection = {
    executeQuery: execute,
    async *streamQuery<R>(query: CompiledQuery): AsyncIterableIterator<QueryResult<R>> {
      yield await execute<R>(query);
    },
  };

  return {
    init(): Promise<void> {
      connection = open();
      return Promise.resolve();
    },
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
    async beginTransaction(_connection, { accessMode }): Promise<void> {
      await run(accessMode === 'read only' ? begin.reading : begin.writing);
      isWriting = accessMode !== 'read only';
    },
    async commitTransaction(): Promise<void> {
      await run('commit');
      isWriting = false;
    },
    async rollbackTransaction(): Promise<void> {
      isWriting = false;
      failure = undefined;
      // After some errors the database has rolled back already, and this one's complaint would hide the cause.
      await run('rollback').catch(() => undefined);
    },
    destroy: async () => connection?.close(),
  };
}
