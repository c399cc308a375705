import type { JournalEntry, JournalScan, ScannedEntries } from '@applejack/core/host';
import { sql as raw, type RawBuilder } from 'kysely';
import { IN_PARTS } from './entry-parts.ts';
import type { Sql } from './format.ts';
import { RUN_LENGTH, decodeRun, firstKeptSequence } from './journal.ts';
import { SLICE_SIZE, slices } from './slices.ts';

/** One scan holds the database for a moment only, however little it finds. */
const ENTRIES_A_SCAN = 20_000;
const RUNS_A_SCAN = 200;
const BYTES_A_SCAN = 8 * SLICE_SIZE;

/** The entries with these numbers, which come in falling order. Any that are no longer kept are left out. */
export async function entriesAt(sql: Sql, sequences: readonly number[]): Promise<JournalEntry[]> {
  const found: JournalEntry[] = [];
  let run: JournalEntry[] = [];
  for (const sequence of sequences) {
    if (sequence < (run[0]?.sequence ?? Infinity)) {
      const row = await sql
        .selectFrom('journal')
        .selectAll()
        .where('last_sequence', '>=', sequence)
        .orderBy('last_sequence')
        .limit(1)
        .executeTakeFirst();
      if (!row || row.first_sequence > sequence) break;
      run = (await decodeRun(sql, row)).entries;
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

const has = (text: string): RawBuilder<boolean> =>
  raw`entries like ${`%${text.replace(/[!%_]/g, '!$&')}%`} escape '!'`;

export async function scanJournal(
  sql: Sql,
  { lastSequence, texts, anyText, untilMs }: JournalScan,
): Promise<ScannedEntries> {
  const first = await firstKeptSequence(sql);
  const last =
    untilMs === undefined ? lastSequence : await lastUntil(sql, untilMs, [first, lastSequence]);

  const isInParts = raw<boolean>`substr(entries, 1, ${raw.lit(IN_PARTS.length)}) = ${raw.lit(IN_PARTS)}`;
  // Only a short text is read to see what it is.
  const size = raw<number>`case when octet_length(entries) > 32 then octet_length(entries) when ${isInParts} then ${raw.lit(BYTES_A_SCAN)} else 32 end`;
  const sized = sql
    .selectFrom('journal')
    .select(['first_sequence', 'last_sequence', size.as('size')])
    .where('first_sequence', '<=', last)
    .orderBy('last_sequence', 'desc');

  const stretch = sized
    .select(raw<number>`sum(${size}) over (order by last_sequence desc)`.as('total'))
    .where((row) => row.between('last_sequence', last - ENTRIES_A_SCAN + 1, last + RUN_LENGTH));
  const { start } = await sql
    .selectFrom(stretch.as('stretch'))
    .select(raw<number | null>`min(first_sequence)`.as('start'))
    .where(raw<boolean>`total - size < ${raw.lit(BYTES_A_SCAN)}`)
    .executeTakeFirstOrThrow();
  if (start === null) return { entries: [], nextSequence: 0 };

  const matches = await sized
    .where((row) => row.between('last_sequence', start, last + RUN_LENGTH))
    .where((row) =>
      row.or([
        row.and([...texts.map(has), ...(anyText ? [row.or(anyText.map(has))] : [])]),
        isInParts,
      ]),
    )
    .limit(RUNS_A_SCAN)
    .execute();
  const [taken = []] = slices(matches, (run) => run.size, RUNS_A_SCAN);
  const entries = await entriesIn(
    sql,
    taken.map((run) => run.last_sequence),
  );

  const isCutShort = taken.length < matches.length || taken.length === RUNS_A_SCAN;
  const next = ((isCutShort ? taken.at(-1)?.first_sequence : undefined) ?? start) - 1;
  return {
    entries: entries.filter(({ sequence }) => sequence <= last),
    nextSequence: next < first ? 0 : next,
  };
}

/** The entries of the runs that end with these numbers, newest first. */
async function entriesIn(sql: Sql, lastSequences: readonly number[]): Promise<JournalEntry[]> {
  if (!lastSequences.length) return [];
  const rows = await sql
    .selectFrom('journal')
    .selectAll()
    .where('last_sequence', 'in', lastSequences)
    .orderBy('last_sequence', 'desc')
    .execute();
  const entries: JournalEntry[] = [];
  for (const row of rows) entries.push(...(await decodeRun(sql, row)).entries.reverse());
  return entries;
}
