import { BadInput } from '@applejack/core';
import type { JournalEntry } from '@applejack/core/host';
import { entriesAt, lastUntil } from './journal-search.ts';
import { firstKeptSequence, lastStoredSequence, readPosition, runsAfter } from './journal.ts';
import type { Sql } from './format.ts';
import type { Progress, Site } from './site.ts';
import { SLICE_SIZE } from './slices.ts';
import { copyCredentials, copyTable } from './table-copy.ts';
import { WorldStorage } from './world-storage.ts';

/** A journal entry, or the last one at or before a real time. */
export type Moment = { readonly sequence: number } | { readonly timeMs: number };

const ENTRIES_A_WRITE = 5_000;

/** Writes the world as it was at a moment into a new target. Resolves to the last entry that it has. */
export function rewind(
  source: Site,
  moment: Moment,
  target: Site,
  progress?: Progress,
): Promise<JournalEntry> {
  return source.read(async (from) => {
    const start = (await firstKeptSequence(from)) - 1;
    const end = await entryAt(from, moment, start);
    await target.create(async (to) => {
      const copying = { source, from, to, progress };
      const { base_sequence } = await readPosition(from);
      await copyCredentials(copying);
      for (const into of ['base', 'checkpoint'] as const)
        await copyTable(copying, 'base', { into });
      await to.updateTable('position').set({ base_sequence, checkpoint_sequence: start }).execute();

      const storage = new WorldStorage(to, target.explain);
      await storage.resume();
      let entries: JournalEntry[] = [];
      let size = 0;
      for await (const run of runsAfter(from, start)) {
        entries.push(...run.entries.filter(({ sequence }) => sequence <= end.sequence));
        size += run.size;
        const last = entries.at(-1) ?? end;
        const hasRoom = entries.length < ENTRIES_A_WRITE && size < SLICE_SIZE;
        if (hasRoom && last.sequence < end.sequence) continue;
        await storage.append({ entries, worldTimeMs: last.worldTimeMs });
        progress?.('Replaying', last.sequence - start, end.sequence - start);
        if (last.sequence === end.sequence) break;
        entries = [];
        size = 0;
      }
      await storage.settle();
    }, 'refuse');
    return end;
  });
}

async function entryAt(sql: Sql, moment: Moment, start: number): Promise<JournalEntry> {
  const first = Math.max(start + 1, (await readPosition(sql)).base_sequence);
  const last = await lastStoredSequence(sql);
  const sequence =
    'sequence' in moment ? moment.sequence : await lastUntil(sql, moment.timeMs, [first, last]);
  const [entry] = sequence >= first ? await entriesAt(sql, [sequence]) : [];
  if (entry) return entry;

  const ends = (await entriesAt(sql, [last, first]))
    .reverse()
    .map((each) => `entry ${each.sequence} (${new Date(each.realTimeMs).toISOString()})`);
  throw new BadInput(
    ends.length
      ? `That moment is not in the journal, which runs from ${ends.join(' to ')}.`
      : 'The journal is empty.',
  );
}
