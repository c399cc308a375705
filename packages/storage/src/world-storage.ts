import type {
  JournalEntry,
  JournalGroup,
  JournalScan,
  ScannedEntries,
  Storage,
  StoredPosition,
  StoredRow,
} from '@applejack/core/host';
import { fold, readRows, writeRows, type ChangedRows } from './checkpoint.ts';
import { DamageError } from './encoding.ts';
import type { Sql } from './format.ts';
import { entriesAt, scanJournal } from './journal-search.ts';
import { appendEntries, lastStoredSequence, readPosition, runsAfter } from './journal.ts';
import { pruneJournal } from './retention.ts';
import { collectTopics, listTopics, readTopic, writeTopics, type Topics } from './topics.ts';

/** Whichever comes first starts a checkpoint. Together they bound what a restart has to replay. */
const CHECKPOINT_ENTRIES = 20_000;
const CHECKPOINT_CHARACTERS = 16_000_000;
const PRUNE_EVERY_MS = 3_600_000;

export interface Upkeep {
  /** How many journal entries may pass before a checkpoint starts. */
  readonly checkpointEntries?: number;
  /** How long entries are kept, in world time, which passes only while the world is served. The default is for ever. */
  readonly journalKeptMs?: number;
}

/** A world as a journal, with a checkpoint that follows behind it. */
export class WorldStorage implements Storage {
  readonly #sql: Sql;
  readonly #explain: (error: unknown) => Error;
  readonly #upkeep: Upkeep;
  #changed: ChangedRows = new Map();
  /** Those since the last checkpoint began, and those that it is still writing. */
  #topics: Topics = new Map();
  #topicsInCheckpoint: Topics | undefined;
  #sequence = 0;
  #checkpointSequence = 0;
  #charactersSinceCheckpoint = 0;
  #prunedAtMs = -Infinity;
  #checkpointing: Promise<void> | undefined;
  #pruning: Promise<void> | undefined;
  #failure: Error | undefined;
  #hasWritten = false;
  #isSettling = false;

  constructor(sql: Sql, explain: (error: unknown) => Error, upkeep: Upkeep = {}) {
    this.#sql = sql;
    this.#explain = explain;
    this.#upkeep = upkeep;
  }

  get hasWritten(): boolean {
    return this.#hasWritten;
  }

  get sequence(): number {
    return this.#sequence;
  }

  async load(
    receive: (table: string, rows: readonly StoredRow[]) => void,
  ): Promise<StoredPosition> {
    try {
      const position = await this.resume();
      if ((await lastStoredSequence(this.#sql)) !== position.sequence)
        throw new DamageError(`journal entry ${position.sequence} is missing`);
      for await (const [table, rows] of readRows(this.#sql, 'checkpoint')) {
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
      throw this.#explain(error);
    }
  }

  /** Reads the entries after the checkpoint, which is all that appending needs. */
  async resume(): Promise<StoredPosition> {
    const sql = this.#sql;
    const position = await readPosition(sql);
    this.#changed = new Map();
    this.#topics = new Map();
    this.#sequence = this.#checkpointSequence = position.checkpoint_sequence;
    this.#charactersSinceCheckpoint = 0;
    for await (const { entries, size } of runsAfter(sql, this.#sequence)) {
      this.#take(entries);
      this.#charactersSinceCheckpoint += size;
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
      throw (this.#failure = this.#explain(error));
    }
    this.#take(entries);
    this.#startUpkeep(entries.at(-1)?.worldTimeMs);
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

  async *listTopics(first: string, end: string): AsyncIterable<readonly string[]> {
    for (const recent of [this.#topics, this.#topicsInCheckpoint])
      yield [...(recent?.keys() ?? [])].filter((topic) => topic >= first && topic < end);
    yield* listTopics(this.#sql, first, end);
  }

  scan(scan: JournalScan): Promise<ScannedEntries> {
    return scanJournal(this.#sql, scan);
  }

  /** Leaves the next start nothing to replay. It writes nothing to a world that was only read. */
  async settle(): Promise<void> {
    this.#isSettling = true;
    await Promise.all([this.#checkpointing, this.#pruning]);
    if (this.#hasWritten && !this.#failure && this.#sequence > this.#checkpointSequence)
      await this.#checkpoint();
  }

  #take(entries: readonly JournalEntry[]): void {
    fold(this.#changed, entries);
    collectTopics(this.#topics, entries);
    this.#sequence += entries.length;
  }

  #startUpkeep(nowMs: number | undefined): void {
    if (this.#checkpointing || nowMs === undefined) return;
    const { checkpointEntries = CHECKPOINT_ENTRIES, journalKeptMs } = this.#upkeep;
    const isPruningDue =
      journalKeptMs !== undefined && !this.#pruning && nowMs - this.#prunedAtMs >= PRUNE_EVERY_MS;
    const isCheckpointDue =
      this.#sequence - this.#checkpointSequence >= checkpointEntries ||
      this.#charactersSinceCheckpoint >= CHECKPOINT_CHARACTERS;
    if (isPruningDue || isCheckpointDue) this.#checkpointing = this.#checkpoint();
    if (!isPruningDue) return;
    this.#prunedAtMs = nowMs;
    this.#pruning = this.#prune(nowMs - journalKeptMs, this.#checkpointSequence);
  }

  /** A crash part-way does no harm: entries hold whole rows, so replay from the old mark overwrites what was written. */
  async #checkpoint(): Promise<void> {
    const [changed, topics, sequence] = [this.#changed, this.#topics, this.#sequence];
    this.#changed = new Map();
    this.#topics = new Map();
    this.#topicsInCheckpoint = topics;
    this.#checkpointSequence = sequence;
    this.#charactersSinceCheckpoint = 0;
    await this.#inBackground(async () => {
      await writeTopics(this.#sql, topics);
      await writeRows(this.#sql, 'checkpoint', changed);
      await this.#sql.updateTable('position').set({ checkpoint_sequence: sequence }).execute();
      this.#topicsInCheckpoint = undefined;
    });
    this.#checkpointing = undefined;
  }

  async #prune(keepFromMs: number, keepFromSequence: number): Promise<void> {
    await this.#checkpointing;
    const shouldStop = (): boolean => this.#isSettling || this.#failure !== undefined;
    await this.#inBackground(() =>
      pruneJournal(this.#sql, { keepFromMs, keepFromSequence, shouldStop }),
    );
    this.#pruning = undefined;
  }

  /** A failure loses nothing, since the journal has it all, but the next group is refused with it. */
  async #inBackground(work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => (this.#failure ??= this.#explain(error)));
  }
}
