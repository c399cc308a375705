import type {
  JournalEntry,
  JournalGroup,
  JournalScan,
  ScannedEntries,
  Storage,
  StoredPosition,
  StoredRow,
} from '../values/ports.ts';

/** Storage that is only a journal in memory, for tests and for boots that must touch no data. */
export class MemoryStorage implements Storage {
  readonly entries: JournalEntry[] = [];
  #worldTimeMs = 0;

  load(receive: (table: string, rows: readonly StoredRow[]) => void): Promise<StoredPosition> {
    const tables = new Map<string, Map<string, StoredRow>>();
    for (const [table, id, row] of this.entries.flatMap(({ changes }) => changes)) {
      const rows = tables.get(table) ?? new Map<string, StoredRow>();
      tables.set(table, rows);
      if (row) rows.set(id, row);
      else rows.delete(id);
    }
    for (const [table, rows] of tables) receive(table, [...rows.values()]);
    return Promise.resolve({ sequence: this.entries.length, worldTimeMs: this.#worldTimeMs });
  }

  append({ entries, worldTimeMs }: JournalGroup): Promise<void> {
    for (const entry of entries) this.entries.push(entry);
    this.#worldTimeMs = worldTimeMs;
    return Promise.resolve();
  }

  readTopic(topic: string, lastSequence: number, limit: number): Promise<JournalEntry[]> {
    const isFiled = ({ facts }: JournalEntry): boolean =>
      facts.some(([, , topics]) => topics?.includes(topic));
    return Promise.resolve(
      this.entries.slice(0, lastSequence).filter(isFiled).slice(-limit).reverse(),
    );
  }

  async *listTopics(first: string, end: string): AsyncIterable<readonly string[]> {
    const topics = this.entries.flatMap(({ facts }) => facts.flatMap(([, , filed = []]) => filed));
    yield await Promise.resolve(topics.filter((topic) => topic >= first && topic < end));
  }

  scan({ lastSequence }: JournalScan): Promise<ScannedEntries> {
    return Promise.resolve({
      entries: this.entries.slice(0, lastSequence).reverse(),
      nextSequence: 0,
    });
  }
}
