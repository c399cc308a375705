import type {
  JournalEntry,
  JournalGroup,
  JournalScan,
  ScannedEntries,
  Storage,
  StoredPosition,
  StoredRow,
} from '@applejack/core/host';
import type { Chance } from './chance.ts';
import type { SimulatedClock } from './clock.ts';

const KEPT_ENTRIES = 2000;

const topicsOf = ({ facts }: JournalEntry): Set<string> =>
  new Set(facts.flatMap(([, , topics = []]) => topics));

/** Storage that is sometimes slow, and fails when told to. It keeps only the journal's end, and the receipts. */
export class Disk implements Storage {
  /** Makes the next write fail, before or after it has landed. */
  nextFailure: 'lost' | 'landed' | undefined;
  /** While it is set, no write takes time. */
  isQuick = false;
  slowWriteCount = 0;
  readonly #clock: SimulatedClock;
  readonly #chance: Chance;
  readonly #onLanded: (entry: JournalEntry) => void;
  readonly #tables = new Map<string, Map<string, StoredRow>>();
  readonly #topics = new Map<string, JournalEntry[]>();
  readonly #recent: JournalEntry[] = [];
  #position: StoredPosition = { sequence: 0, worldTimeMs: 0 };
  #writing: JournalGroup | undefined;

  constructor(clock: SimulatedClock, chance: Chance, onLanded: (entry: JournalEntry) => void) {
    this.#clock = clock;
    this.#chance = chance;
    this.#onLanded = onLanded;
  }

  get recent(): readonly JournalEntry[] {
    return this.#recent;
  }

  load(receive: (table: string, rows: readonly StoredRow[]) => void): Promise<StoredPosition> {
    for (const [table, rows] of this.#tables) receive(table, structuredClone([...rows.values()]));
    return Promise.resolve(this.#position);
  }

  async append(group: JournalGroup): Promise<void> {
    if (this.#writing) throw new Error('Two writes were in flight.');
    if (!this.isQuick && this.#chance.oneIn(15)) {
      this.slowWriteCount++;
      this.#writing = group;
      await this.#clock.sleep(this.#chance.int(1, 8) * 50);
      // A process that was killed never hears back.
      if (this.#writing !== group) return new Promise(() => undefined);
      this.#writing = undefined;
    }
    const failure = this.nextFailure;
    this.nextFailure = undefined;
    if (failure !== 'lost') this.#land(group);
    if (failure) throw new PlannedFailure();
  }

  /** Ends the write in flight, which may or may not have landed. */
  interrupt(): void {
    if (this.#writing && this.#chance.oneIn(2)) this.#land(this.#writing);
    this.#writing = undefined;
  }

  readTopic(topic: string, lastSequence: number, limit: number): Promise<JournalEntry[]> {
    const filed = (this.#topics.get(topic) ?? []).filter((each) => each.sequence <= lastSequence);
    return Promise.resolve(filed.slice(-limit).reverse());
  }

  async *listTopics(first: string, end: string): AsyncIterable<readonly string[]> {
    yield await Promise.resolve(
      [...this.#topics.keys()].filter((topic) => topic >= first && topic < end),
    );
  }

  scan({ lastSequence }: JournalScan): Promise<ScannedEntries> {
    return Promise.resolve({ entries: this.#upTo(lastSequence), nextSequence: 0 });
  }

  #upTo(lastSequence: number): JournalEntry[] {
    return this.#recent.filter(({ sequence }) => sequence <= lastSequence).reverse();
  }

  #land({ entries, worldTimeMs }: JournalGroup): void {
    let { sequence } = this.#position;
    for (const entry of entries) {
      if (entry.sequence !== ++sequence)
        throw new Error(`Entry ${entry.sequence} came in place of ${sequence}.`);
      for (const [table, id, row] of entry.changes) {
        const rows = this.#tables.get(table) ?? new Map<string, StoredRow>();
        this.#tables.set(table, rows);
        if (row) rows.set(id, row);
        else rows.delete(id);
      }
      for (const topic of topicsOf(entry))
        this.#topics.set(topic, [...(this.#topics.get(topic) ?? []), entry]);
      this.#recent.push(entry);
      this.#onLanded(entry);
    }
    if (this.#recent.length > 2 * KEPT_ENTRIES) this.#prune();
    this.#position = { sequence, worldTimeMs };
  }

  #prune(): void {
    for (const entry of this.#recent.splice(0, KEPT_ENTRIES)) {
      for (const topic of topicsOf(entry)) {
        const filed = this.#topics.get(topic);
        // Real storage keeps a receipt for over a day, and a later one may point to its answer.
        if (topic.startsWith('receipts')) continue;
        filed?.shift();
        if (!filed?.length) this.#topics.delete(topic);
      }
    }
  }
}

/** A failure of the disk that the simulation asked for. */
export class PlannedFailure extends Error {}
