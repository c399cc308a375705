import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { News } from './news.ts';

const CONNECT_MS = 10_000;
/** After this long with a statement unanswered and no byte moving, the server is asked what it is doing. */
const SILENCE_MS = 4_000;
/** For an answer that is on its way, and for a goodbye. */
const GRACE_MS = 1_000;

/** Names a session for good, whereas a process id is used again. */
const SESSION_ID = `pid || ' ' || extract(epoch from backend_start)`;

function newClient(url: string, queryTimeoutMs?: number): pg.Client {
  const client = new pg.Client({
    connectionString: url,
    fallback_application_name: 'applejack',
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: queryTimeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5_000,
  });
  client.setTypeParser(pg.types.builtins.INT8, Number);
  return client;
}

/** A polite end waits for the server, which may never answer. */
async function end(client: pg.Client): Promise<void> {
  const timer = setTimeout(() => client.connection.stream.destroy(), GRACE_MS);
  await client.end().catch(() => undefined);
  clearTimeout(timer);
}

/**
 * One connection, which breaks itself if it hangs. A deadline would also cut a statement that is
 * only long, so after a silence it asks, over a second connection, whether its session is at work.
 */
export class WatchedConnection {
  readonly #url: string;
  readonly #client: pg.Client;
  #sessionId: string | undefined;
  #unanswered = 0;
  #isChecking = false;

  constructor(url: string, onLost: () => void) {
    this.#url = url;
    this.#client = newClient(url);
    this.#client.on('error', onLost);
  }

  /** Also ends the session of the connection that this one replaces, which may still hold locks. */
  async connect(replaced?: WatchedConnection): Promise<void> {
    await this.#client.connect();
    const { stream } = this.#client.connection;
    if (stream instanceof Socket)
      stream.setTimeout(SILENCE_MS).on('timeout', () => void this.#check(stream));
    const { rows } = await this.query<{ id: string }>(
      `select ${SESSION_ID} as id from pg_stat_activity where pid = pg_backend_pid()`,
    );
    this.#sessionId = rows[0]?.id;
    if (!replaced) return;
    await this.query(
      `select pg_terminate_backend(pid) from pg_stat_activity where ${SESSION_ID} = $1`,
      [replaced.#sessionId],
    );
  }

  async listen(news: News): Promise<void> {
    this.#client.on('notification', ({ channel, payload }) => news.tell(channel, payload));
    await this.query(news.channels.map((name) => `listen ${pg.escapeIdentifier(name)}`).join('; '));
  }

  async query<R extends pg.QueryResultRow>(
    statement: string,
    parameters?: unknown[],
  ): Promise<pg.QueryResult<R>> {
    this.#unanswered++;
    try {
      return await this.#client.query<R>(statement, parameters);
    } finally {
      this.#unanswered--;
    }
  }

  end(): Promise<void> {
    return end(this.#client);
  }

  async #check(socket: Socket): Promise<void> {
    if (!this.#unanswered || this.#isChecking) return;
    this.#isChecking = true;
    const { bytesRead } = socket;
    const isAtWork = await this.#isSessionAtWork();
    await sleep(GRACE_MS, undefined, { ref: false });
    this.#isChecking = false;
    if (isAtWork || socket.bytesRead > bytesRead) socket.setTimeout(SILENCE_MS);
    else socket.destroy(new Error('The connection stopped answering.'));
  }

  /** A session that waits for its client, while the client waits for it, is not. */
  async #isSessionAtWork(): Promise<boolean> {
    let probe: pg.Client | undefined;
    try {
      probe = newClient(this.#url, CONNECT_MS).on('error', () => undefined);
      await probe.connect();
      const { rows } = await probe.query(
        `select 1 from pg_stat_activity where ${SESSION_ID} = $1 and wait_event_type is distinct from 'Client'`,
        [this.#sessionId],
      );
      return rows.length > 0;
    } catch (error) {
      // A server that turns the question away, as when it has no connection to spare, is at least there.
      return error instanceof pg.DatabaseError;
    } finally {
      if (probe) void end(probe);
    }
  }
}
