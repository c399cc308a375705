import { fold, writeRows, type ChangedRows } from './checkpoint.ts';
import type { Sql } from './format.ts';
import { firstKeptSequence, runsAfter } from './journal.ts';
import { SLICE_SIZE } from './slices.ts';
import { collectTopics, deleteTopics, type Topics } from './topics.ts';

const ENTRIES_A_STEP = 5_000;

export interface Pruning {
  /** Entries from this world time on are kept. Unlike the real time, a wrong clock cannot move it. */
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
  while (!shouldStop()) {
    const start = (await firstKeptSequence(sql)) - 1;
    const changed: ChangedRows = new Map();
    const topics: Topics = new Map();
    let [sequence, size, hasParts] = [start, 0, false];
    for await (const run of runsAfter(sql, start)) {
      const last = run.entries.at(-1);
      if (!last || last.worldTimeMs >= keepFromMs || last.sequence >= keepFromSequence) break;
      fold(changed, run.entries);
      collectTopics(topics, run.entries);
      sequence = last.sequence;
      size += run.size;
      hasParts ||= run.isInParts;
      if (sequence - start >= ENTRIES_A_STEP || size >= SLICE_SIZE) break;
    }
    if (sequence === start) break;

    await sql
      .updateTable('position')
      .set({ base_sequence: sequence })
      .where('base_sequence', '<', sequence)
      .execute();
    await writeRows(sql, 'base', changed);
    await deleteTopics(sql, topics, sequence);
    await sql.deleteFrom('journal').where('last_sequence', '<=', sequence).execute();
    if (hasParts) await sql.deleteFrom('entry_parts').where('sequence', '<=', sequence).execute();
  }
}
