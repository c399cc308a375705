import { sql as raw } from 'kysely';
import type { Sql } from '../format.ts';

const SECONDS = 3;

/** The time that a writer has to get its lock back after an outage, before a standby may take it. */
export class HeadStart {
  #wasAway = false;
  #endMs = 0;

  noteOutage(): void {
    this.#wasAway = true;
  }

  /**
   * It runs from when the database is first reached again, since recovery from a crash may take any
   * time. A restart too quick to have been noticed shows in the server's own start time.
   */
  async isRunning(sql: Sql): Promise<boolean> {
    if (this.#wasAway) this.#endMs = performance.now() + SECONDS * 1000;
    this.#wasAway = false;
    if (performance.now() < this.#endMs) return true;
    const { rows } =
      await raw`select 1 where pg_postmaster_start_time() > now() - make_interval(secs => ${SECONDS})`.execute(
        sql,
      );
    return rows.length > 0;
  }
}
