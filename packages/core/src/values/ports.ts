import type { Actor } from './actor.ts';
import type { Json, JsonObject } from './json.ts';
import type { Release } from './release.ts';

/** The real time, or a test's stand-in. */
export interface HostClock {
  /** Milliseconds since any fixed moment. It never runs backwards. */
  monotonicMs(): number;
  /** How long the process has waited for work, in all. A clock that work does not move leaves it out. */
  readonly idleMs?: () => number;
  /** Milliseconds since the Unix epoch. */
  realMs(): number;
  setTimer(delayMs: number, run: () => void): Release;
  /** Runs on a later turn of the event loop, after waiting input has been read. */
  defer(run: () => void): void;
}

/** How much a line of the log matters. */
export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** One line of the log. */
export interface LogRecord {
  readonly level: LogLevel;
  /** The id of the module or plugin that it is about. */
  readonly module: string;
  readonly message: string;
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** A row of any table. */
export interface StoredRow extends JsonObject {
  readonly id: string;
}

/** A row's new value, or null if it was deleted. */
export type RowChange = readonly [table: string, id: string, row: StoredRow | null];

/** `topics` are the histories that it is filed in, each with its key. */
export type JournalFact = readonly [event: string, payload: Json, topics?: readonly string[]];

/** One commit. State is the fold of every entry's changes, in order. */
export interface JournalEntry {
  /** Counts from 1, with no gaps. */
  readonly sequence: number;
  readonly worldTimeMs: number;
  readonly realTimeMs: number;
  readonly actor: Pick<Actor, 'kind' | 'id' | 'characterId'>;
  /** The command's name, or the reason given to `transact`. */
  readonly reason: string;
  /** The sequence number of the entry whose fact or effect led to this one. */
  readonly cause: number | null;
  readonly facts: readonly JournalFact[];
  readonly changes: readonly RowChange[];
}

/** Entries that are written together, or not at all. */
export interface JournalGroup {
  /** May be empty, when only the time has moved. */
  readonly entries: readonly JournalEntry[];
  /** The world time to resume from if this is the last group. */
  readonly worldTimeMs: number;
}

/** Where a stored world left off. Both are 0 for a new one. */
export interface StoredPosition {
  readonly sequence: number;
  readonly worldTimeMs: number;
}

/** A search of the journal, backwards from `lastSequence`. */
export interface JournalScan {
  readonly lastSequence: number;
  /** Entries whose JSON lacks one of these may be left out, as may those later than `untilMs`. */
  readonly texts: readonly string[];
  /** So may entries that lack all of these. */
  readonly anyText?: readonly string[];
  readonly untilMs?: number;
}

/** What one scan found. */
export interface ScannedEntries {
  /** Newest first. */
  readonly entries: readonly JournalEntry[];
  /** Where the next scan starts, or 0 at the journal's beginning. */
  readonly nextSequence: number;
}

/** Where a world is kept. The host opens and closes it, and it takes checkpoints by itself. */
export interface Storage {
  /** Hands over every current row once, in batches of any size. The kernel keeps the objects. */
  load(receive: (table: string, rows: readonly StoredRow[]) => void): Promise<StoredPosition>;
  /** Resolves once the whole group would survive a power cut. Only one call is in flight. */
  append(group: JournalGroup): Promise<void>;
  /** The last `limit` entries up to `lastSequence` that have a fact under the topic, newest first. */
  readTopic(topic: string, lastSequence: number, limit: number): Promise<JournalEntry[]>;
  /** The topics from `first` up to, but without, `end`, in pages. One may come more than once. */
  listTopics(first: string, end: string): AsyncIterable<readonly string[]>;
  /** Looks back through a bounded stretch of the journal. */
  scan(scan: JournalScan): Promise<ScannedEntries>;
}

/** Whose code is running. */
export interface Work {
  readonly owner: {
    readonly id: string;
    readonly isClosed: boolean;
    /** The version of the source that a plugin came from. A module has none. */
    readonly origin?: { readonly name: string; readonly version?: string };
    /** Times a callback, and logs it if it is slow. */
    wrap?(what: string, callback: () => void): () => void;
    /** Has `release` called when the owner stops. What it returns does so at once. */
    own(kind: string, name: string, release: Release): Release;
  };
  /** Names the work, if it may not write. */
  readonly readOnlyAs?: string;
  /** The innermost plugin that is running as anything but a layer of a service. */
  readonly callerId?: string;
  /** The stage that the work began in, if it did. */
  readonly stage?: { readonly isRunning: boolean };
}

/** Carries a `Work` across `await` and callbacks. Node's `AsyncLocalStorage` is one. */
export interface WorkContext {
  run<T>(work: Work | undefined, run: () => T): T;
  getStore(): Work | undefined;
  /** Says that the kernel is getting through long work of its own, which is no plugin's loop. */
  progress?(): void;
}

/** Everything that the kernel needs from outside. */
export interface Host {
  readonly clock: HostClock;
  readonly storage: Storage;
  /** Without it, `prepare` is read-only only until its first `await`. */
  readonly context?: WorkContext;
  log(record: LogRecord): void;
  /** 32 random bits, to seed from. */
  entropy(): number;
  /** A collision-resistant hash. */
  digest(text: string): string;
  /** Whether a promise is rejected already. Without it, an async function's throw rolls nothing back. */
  readonly isRejected?: (promise: Promise<unknown>) => boolean;
  /** Backs up what is stored. If it rejects, the migration of these tables is not stored. */
  readonly saveBeforeMigration?: (tables: readonly string[]) => Promise<void>;
  /** Storage could not be written. Nothing more will be acknowledged, so the host should stop. */
  onStorageFailure(error: Error): void;
}
