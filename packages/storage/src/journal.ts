import type { JournalEntry, JournalGroup } from '@applejack/core/host';
import { DamageError, decodeEntries } from './encoding.ts';
import type { Sql, Tables } from './format.ts';
import { slices } from './slices.ts';

/** Reading one entry back parses its whole run, so runs are short. */
export const RUN_LENGTH = 100;
const RUNS_A_PAGE = 200;
/** A run takes four parameters, and SQLite takes 32,766 in a statement. */
const RUNS_A_STATEMENT = 8_000;

/** It may run twice: outside a transaction, a statement whose outcome was lost is sent again. */
async function insertRuns(sql: Sql, runs: readonly Tables['journal'][]): Promise<void> {
  for (const slice of slices(runs, RUNS_A_STATEMENT)) {
    await sql
      .insertInto('journal')
      .values(slice)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** One synced commit, and for all but a huge group one trip to the database. Gives the size written. */
export async function appendEntries(
  sql: Sql,
  { entries, worldTimeMs }: JournalGroup,
): Promise<number> {
  const runs: Tables['journal'][] = [];
  for (let start = 0; start < entries.length; start += RUN_LENGTH) {
    const run = entries.slice(start, start + RUN_LENGTH);
    const first = run[0]?.sequence ?? 0;
    runs.push({
      first_sequence: first,
      last_sequence: first + run.length - 1,
      world_time_ms: worldTimeMs,
      entries: JSON.stringify(run),
    });
  }
  if (runs.length <= RUNS_A_STATEMENT) await insertRuns(sql, runs);
  else await sql.transaction().execute((transaction) => insertRuns(transaction, runs));
  return runs.reduce((size, run) => size + run.entries.length, 0);
}

/** The entries that follow `sequence`, which must be where a group ended. */
export async function* entriesAfter(sql: Sql, sequence: number): AsyncGenerator<JournalEntry[]> {
  for (let last = sequence; ;) {
    const runs = await sql
      .selectFrom('journal')
      .selectAll()
      .where('last_sequence', '>', last)
      .orderBy('last_sequence')
      .limit(RUNS_A_PAGE)
      .execute();
    if (!runs.length) return;
    for (const run of runs) {
      if (run.first_sequence !== last + 1)
        throw new DamageError(`journal entry ${last + 1} is missing`);
      last = run.last_sequence;
      yield decodeEntries(run.entries, run.first_sequence);
    }
  }
}

/** The number of the oldest entry that is kept. */
export async function firstKeptSequence(sql: Sql): Promise<number> {
  const oldest = await sql
    .selectFrom('journal')
    .select('first_sequence')
    .orderBy('last_sequence')
    .limit(1)
    .executeTakeFirst();
  return oldest?.first_sequence ?? 1;
}

export async function lastStoredSequence(sql: Sql): Promise<number> {
  const newest = await sql
    .selectFrom('journal')
    .select('last_sequence')
    .orderBy('last_sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  return newest?.last_sequence ?? 0;
}

export async function readPosition(sql: Sql): Promise<Tables['position']> {
  const position = await sql.selectFrom('position').selectAll().executeTakeFirst();
  if (!position) throw new DamageError('its position is missing');
  return position;
}
