import type {
  JournalEntry,
  JournalGroup,
  JournalScan,
  ScannedEntries,
  Storage,
  StoredPosition,
  StoredRow,
} from '@applejack/core/host';
import { fold, readCheckpoint, writeCheckpoint, type ChangedRows } from './checkpoint.ts';
import { DamageError } from './encoding.ts';
import type { Sql } from './format.ts';
import { entriesAt, scanJournal } from './journal-search.ts';
import { appendEntries, entriesAfter } from './journal.ts';
import { collectTopics, readTopic, writeTopics, type Topics } from './topics.ts';

/** Whichever comes first starts a checkpoint. Together they bound what a restart has to replay. */
const CHECKPOINT_ENTRIES = 20_000;
const CHECKPOINT_CHARACTERS = 16_000_000;

export interface WorldStorageOptions {
  readonly checkpointEntries?: number;
  /** Turns the database's errors into ones that an owner can act on. */
  readonly explain: (error: unknown) => Error;
}

/** A world as a journal, with a checkpoint that follows behind it. */
export class WorldStorage implements Storage {
  readonly #sql: Sql;
  readonly #options: WorldStorageOptions;
  #changed: ChangedRows = new Map();
  /** Those since the last checkpoint began, and those that it is still writing. */
  #topics: Topics = new Map();
  #topicsInCheckpoint: Topics | undefined;
  #sequence = 0;
  #checkpointSequence = 0;
  #charactersSinceCheckpoint = 0;
  #checkpointing: Promise<void> | undefined;
  #failure: Error | undefined;
  #hasWritten = false;

  constructor(sql: Sql, options: WorldStorageOptions) {
    this.#sql = sql;
    this.#options = options;
  }

  get hasWritten(): boolean {
    return this.#hasWritten;
  }

  async load(
    receive: (table: string, rows: readonly StoredRow[]) => void,
  ): Promise<StoredPosition> {
    try {
      const position = await this.#replay();
      for await (const [table, rows] of readCheckpoint(this.#sql)) {
        const newer = this.#changed.get(table);
        receive(table, newer ? rows.filter(({ id }) => !newer.has(id)) : rows);
      }
      for (const [table, rows] of this.#changed)
        receive(
          table,
          [...rows.values()].filter((row) => row !== null),
        );
      return position;
    } catch (error) {
      throw this.#options.explain(error);
    }
  }

  async append(group: JournalGroup): Promise<void> {
    if (this.#failure) throw this.#failure;
    const { entries, worldTimeMs } = group;
    this.#hasWritten = true;
    try {
      if (entries.length) {
        const size = await appendEntries(this.#sql, group);
        this.#charactersSinceCheckpoint += size;
      } else {
        await this.#sql
          .updateTable('position')
          .set({ time_sequence: this.#sequence, world_time_ms: worldTimeMs })
          .execute();
      }
    } catch (error) {
      throw (this.#failure = this.#options.explain(error));
    }
    this.#take(entries);
    if (this.#isCheckpointDue()) this.#checkpointing ??= this.#checkpoint();
  }

  async readTopic(topic: string, lastSequence: number, limit: number): Promise<JournalEntry[]> {
    const recent = [this.#topics, this.#topicsInCheckpoint].flatMap(
      (topics) => topics?.get(topic) ?? [],
    );
    const known = new Set([...recent, ...(await readTopic(this.#sql, topic, lastSequence, limit))]);
    const sequences = [...known]
      .filter((sequence) => sequence <= lastSequence)
      .sort((a, b) => b - a);
    return entriesAt(this.#sql, sequences.slice(0, limit));
  }

  scan(scan: JournalScan): Promise<ScannedEntries> {
    return scanJournal(this.#sql, scan);
  }

  /** Leaves the next start nothing to replay. It writes nothing to a world that was only read. */
  async settle(): Promise<void> {
    await this.#checkpointing;
    if (this.#hasWritten && !this.#failure && this.#sequence > this.#checkpointSequence)
      await this.#checkpoint();
  }

  async #replay(): Promise<StoredPosition> {
    const sql = this.#sql;
    const position = await sql.selectFrom('position').selectAll().executeTakeFirst();
    if (!position) throw new DamageError('its position is missing');
    this.#changed = new Map();
    this.#topics = new Map();
    this.#sequence = this.#checkpointSequence = position.checkpoint_sequence;
    for await (const entries of entriesAfter(sql, this.#sequence)) {
      this.#take(entries);
    }
    const later = await sql
      .selectFrom('journal')
      .select('world_time_ms')
      .where('last_sequence', '>', position.time_sequence)
      .orderBy('last_sequence', 'desc')
      .limit(1)
      .executeTakeFirst();
    return { sequence: this.#sequence, worldTimeMs: (later ?? position).world_time_ms };
  }

  #take(entries: readonly JournalEntry[]): void {
    fold(this.#changed, entries);
    collectTopics(this.#topics, entries);
    this.#sequence += entries.length;
  }

  #isCheckpointDue(): boolean {
    const { checkpointEntries = CHECKPOINT_ENTRIES } = this.#options;
    return (
      this.#sequence - this.#checkpointSequence >= checkpointEntries ||
      this.#charactersSinceCheckpoint >= CHECKPOINT_CHARACTERS
    );
  }

  /** A failure loses nothing, since the journal has it all, but the next group is refused with it. */
  async #checkpoint(): Promise<void> {
    const changed = this.#changed;
    this.#topicsInCheckpoint = this.#topics;
    this.#topics = new Map();
    this.#changed = new Map();
    this.#checkpointSequence = this.#sequence;
    this.#charactersSinceCheckpoint = 0;
    try {
      await writeTopics(this.#sql, this.#topicsInCheckpoint);
      await writeCheckpoint(this.#sql, changed, this.#checkpointSequence);
      this.#topicsInCheckpoint = undefined;
    } catch (error) {
      this.#failure ??= this.#options.explain(error);
    }
    this.#checkpointing = undefined;
  }
}
