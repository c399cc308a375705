import type { JournalEntry, JournalScan, ScannedEntries } from '@applejack/core/host';
import { sql as raw } from 'kysely';
import { decodeEntries } from './encoding.ts';
import type { Sql } from './format.ts';
import { RUN_LENGTH, firstKeptSequence } from './journal.ts';

/** One scan holds the database for a moment only, however little it finds. */
const ENTRIES_A_SCAN = 20_000;
const RUNS_A_SCAN = 200;

/** The entries with these numbers, which come in falling order. Any that are no longer kept are left out. */
export async function entriesAt(sql: Sql, sequences: readonly number[]): Promise<JournalEntry[]> {
  const found: JournalEntry[] = [];
  let run: JournalEntry[] = [];
  for (const sequence of sequences) {
    if (sequence < (run[0]?.sequence ?? Infinity)) {
      const row = await sql
        .selectFrom('journal')
        .select(['first_sequence', 'entries'])
        .where('last_sequence', '>=', sequence)
        .orderBy('last_sequence')
        .limit(1)
        .executeTakeFirst();
      if (!row || row.first_sequence > sequence) break;
      run = decodeEntries(row.entries, row.first_sequence);
    }
    found.push(...run.filter((entry) => entry.sequence === sequence));
  }
  return found;
}

/** The last entry that may be as early as `untilMs`. It bisects, so the journal needs no index on time. */
export async function lastUntil(
  sql: Sql,
  untilMs: number,
  [first, last]: [number, number],
): Promise<number> {
  let [low, high] = [first - 1, last];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const [entry] = await entriesAt(sql, [middle]);
    if (entry && entry.realTimeMs > untilMs) high = middle - 1;
    else low = middle;
  }
  return low;
}

export async function scanJournal(
  sql: Sql,
  { lastSequence, texts, untilMs }: JournalScan,
): Promise<ScannedEntries> {
  const first = await firstKeptSequence(sql);
  const last =
    untilMs === undefined ? lastSequence : await lastUntil(sql, untilMs, [first, lastSequence]);
  const patterns = texts.map((text) => `%${text.replace(/[!%_]/g, '!$&')}%`);

  const runs = await sql
    .selectFrom('journal')
    .select(['first_sequence', 'entries'])
    .where((row) => row.between('last_sequence', last - ENTRIES_A_SCAN + 1, last + RUN_LENGTH))
    .where('first_sequence', '<=', last)
    .where((row) =>
      row.and(patterns.map((pattern) => raw<boolean>`entries like ${pattern} escape '!'`)),
    )
    .orderBy('last_sequence', 'desc')
    .limit(RUNS_A_SCAN)
    .execute();
  const entries = runs
    .flatMap((run) => decodeEntries(run.entries, run.first_sequence).reverse())
    .filter(({ sequence }) => sequence <= last);

  const beforeFound = (entries.at(-1)?.sequence ?? Infinity) - 1;
  const next =
    runs.length === RUNS_A_SCAN ? beforeFound : Math.min(beforeFound, last - ENTRIES_A_SCAN);
  return { entries, nextSequence: next < first ? 0 : next };
}
