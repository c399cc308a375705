import { Refusal } from '@applejack/core';
import type { JournalEntry, JournalGroup } from '@applejack/core/host';
import { DamageError, decodeEntries } from './encoding.ts';
import { isInParts, readParts, writeParts } from './entry-parts.ts';
import type { Sql, Tables } from './format.ts';
import { readPages } from './pages.ts';
import { slices } from './slices.ts';

/** Reading one entry back parses its whole run, so runs are short. */
export const RUN_LENGTH = 100;
/** A run takes four parameters, and SQLite takes 32,766 in a statement. */
const RUNS_A_STATEMENT = 8_000;
/** An entry with more characters than this is stored in parts. */
const MAX_ENTRY_SIZE = 32_000_000;

/** A row of the journal, decoded. */
export interface Run {
  readonly entries: JournalEntry[];
  /** In characters. */
  readonly size: number;
  readonly isInParts: boolean;
}

/** An entry's JSON, or none if it must be stored in parts. */
interface Encoded {
  readonly entry: JournalEntry;
  readonly text: string | undefined;
}

function* encode(entries: readonly JournalEntry[]): Generator<Encoded> {
  for (const entry of entries) {
    let text: string | undefined;
    try {
      text = JSON.stringify(entry);
    } catch (error) {
      // It is longer than a string can be.
      if (!(error instanceof RangeError)) throw error;
    }
    yield { entry, text: text !== undefined && text.length <= MAX_ENTRY_SIZE ? text : undefined };
  }
}

const sizeOf = (run: readonly Encoded[]): number =>
  run.reduce((size, { text }) => size + (text?.length ?? Infinity), 0);

/** The runs that each insert takes. They are encoded as they are asked for, so memory stays flat. */
function statementsOf(entries: readonly JournalEntry[]): Generator<Encoded[][]> {
  const runs = slices(encode(entries), ({ text }) => text?.length ?? Infinity, RUN_LENGTH);
  return slices(runs, sizeOf, RUNS_A_STATEMENT);
}

/** It may run twice: a statement or a transaction whose outcome was lost is sent again. */
async function insertRuns(
  sql: Sql,
  runs: readonly Encoded[][],
  worldTimeMs: number,
): Promise<number> {
  const rows: Tables['journal'][] = [];
  let size = 0;
  for (const run of runs) {
    const [first] = run;
    if (!first) continue;
    const stored =
      first.text === undefined
        ? await writeParts(sql, first.entry)
        : { text: `[${run.map(({ text }) => text).join(',')}]`, size: sizeOf(run) };
    size += stored.size;
    rows.push({
      first_sequence: first.entry.sequence,
      last_sequence: first.entry.sequence + run.length - 1,
      world_time_ms: worldTimeMs,
      entries: stored.text,
    });
  }
  await sql
    .insertInto('journal')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return size;
}

/** One synced commit, and for all but a huge group one trip to the database. Gives the size written. */
export async function appendEntries(
  sql: Sql,
  { entries, worldTimeMs }: JournalGroup,
): Promise<number> {
  for (;;) {
    const statements = statementsOf(entries);
    const next = statements.next();
    if (next.done) return 0;
    const first = next.value;
    const last = first.at(-1)?.at(-1);
    if (last?.text !== undefined && last.entry === entries.at(-1))
      return insertRuns(sql, first, worldTimeMs);

    const insertAll = async (transaction: Sql): Promise<number> => {
      let size = await insertRuns(transaction, first, worldTimeMs);
      for (const runs of statements) size += await insertRuns(transaction, runs, worldTimeMs);
      return size;
    };
    if (sql.isTransaction) return insertAll(sql);
    try {
      return await sql.transaction().execute(insertAll);
    } catch (error) {
      // A refusal means that the connection broke. The next `begin` waits for a new one.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

export async function decodeRun(sql: Sql, row: Tables['journal']): Promise<Run> {
  if (isInParts(row)) return { ...(await readParts(sql, row)), isInParts: true };
  const entries = decodeEntries(row.entries, row.first_sequence);
  return { entries, size: row.entries.length, isInParts: false };
}

/** The runs that follow `sequence`, which must be where one ended. */
export async function* runsAfter(sql: Sql, sequence: number): AsyncGenerator<Run> {
  let last = sequence;
  for await (const rows of readPages(sql, 'journal', { after: [sequence] })) {
    for (const row of rows) {
      if (row.first_sequence !== last + 1)
        throw new DamageError(`journal entry ${last + 1} is missing`);
      last = row.last_sequence;
      yield decodeRun(sql, row);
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
