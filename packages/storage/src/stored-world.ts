import type { JournalEntry, Storage, StoredRow } from '@applejack/core/host';
import { readRows } from './checkpoint.ts';
import { firstKeptSequence, readPosition, runsAfter } from './journal.ts';
import type { Site } from './site.ts';
import { WorldStorage } from './world-storage.ts';

/** A world as of one moment, for checking. */
export interface StoredWorld {
  /** Loads as a start would. It cannot be appended to. */
  readonly storage: Storage;
  /** The base may have rows from as late as this entry, so only later entries follow from it one by one. */
  readonly baseSequence: number;
  /** What the database's own check of its pages finds. */
  checkPages(): Promise<string[]>;
  /** The rows that the entries no longer kept had made. */
  base(): AsyncIterable<[table: string, rows: StoredRow[]]>;
  /** Every entry that is kept, in order. */
  journal(): AsyncIterable<JournalEntry[]>;
}

/** Lends a world, while its writer carries on. */
export function readWorld<T>(site: Site, use: (world: StoredWorld) => Promise<T>): Promise<T> {
  return site.read(async (sql, checkPages) => {
    const start = (await firstKeptSequence(sql)) - 1;
    return use({
      storage: new WorldStorage(sql, site.explain),
      baseSequence: (await readPosition(sql)).base_sequence,
      checkPages,
      base: () => readRows(sql, 'base'),
      async *journal(): AsyncIterable<JournalEntry[]> {
        for await (const { entries } of runsAfter(sql, start)) yield entries;
      },
    });
  });
}
