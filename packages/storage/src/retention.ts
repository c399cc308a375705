import { fold, writeRows, type ChangedRows } from './checkpoint.ts';
import type { Sql } from './format.ts';
import { entriesAfter, firstKeptSequence } from './journal.ts';

const ENTRIES_A_STEP = 5_000;
const TOPICS_A_STEP = 5_000;

export interface Pruning {
  /** Entries from this real time on are kept. */
  readonly keepFromMs: number;
  /** So are those from this one on, which a restart needs. */
  readonly keepFromSequence: number;
  readonly shouldStop: () => boolean;
}

/**
 * Folds the oldest entries into `base` and deletes them, so that the base and the journal still
 * make the whole world. The mark moves first: a crash part-way leaves base rows that are ahead of
 * the journal's start, which replay overwrites, and which no rewind may stop among.
 */
export async function pruneJournal(
  sql: Sql,
  { keepFromMs, keepFromSequence, shouldStop }: Pruning,
): Promise<void> {
  let prunedSequence = 0;
  while (!shouldStop()) {
    const start = (await firstKeptSequence(sql)) - 1;
    const changed: ChangedRows = new Map();
    let sequence = start;
    for await (const entries of entriesAfter(sql, start)) {
      const last = entries.at(-1);
      if (
        !last ||
        last.realTimeMs >= keepFromMs ||
        last.sequence >= keepFromSequence ||
        sequence - start >= ENTRIES_A_STEP
      )
        break;
      fold(changed, entries);
      sequence = last.sequence;
    }
    if (sequence === start) break;

    await sql
      .updateTable('position')
      .set({ base_sequence: sequence })
      .where('base_sequence', '<', sequence)
      .execute();
    await writeRows(sql, 'base', changed);
    await sql.deleteFrom('journal').where('last_sequence', '<=', sequence).execute();
    prunedSequence = sequence;
  }
  if (prunedSequence) await pruneTopics(sql, prunedSequence, shouldStop);
}

/** Walks the table in steps, since an index on the sequence would cost every checkpoint. */
async function pruneTopics(
  sql: Sql,
  prunedSequence: number,
  shouldStop: () => boolean,
): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined && !shouldStop();) {
    const end: { topic: string } | undefined = await sql
      .selectFrom('topics')
      .select('topic')
      .where('topic', '>', after)
      .orderBy('topic')
      .offset(TOPICS_A_STEP)
      .limit(1)
      .executeTakeFirst();
    const stale = sql
      .deleteFrom('topics')
      .where('topic', '>', after)
      .where('last_sequence', '<=', prunedSequence);
    await (end ? stale.where('topic', '<=', end.topic) : stale).execute();
    after = end?.topic;
  }
}
