import type { Faults } from '../runtime/faults.ts';
import type { Timings } from '../runtime/timings.ts';
import type { Host, JournalEntry, StoredPosition } from '../values/ports.ts';
import { toError } from '../values/to-error.ts';
import type { WorldTime } from './time/world-time.ts';

/** Sends something out of the server. `isDurable` is false if its state can never be stored. */
export type Delivery = (isDurable: boolean) => void;

/**
 * The stored world time runs this far ahead, so that answers within it need no write of their own
 * and still never show a time that a crash could take back.
 */
const TIME_LEASE_MS = 500;

const MAX_BACKLOG = 100_000;
/** A large group's replies are sent in parts, so that the disk has the first part's replies to work on meanwhile. */
const DELIVERIES_A_TURN = 256;

interface Parts {
  readonly faults: Faults;
  readonly host: Host;
  readonly time: WorldTime;
  readonly timings: Timings;
}

/**
 * Writes entries in groups, and holds back all output until the state behind it is on disk.
 * It writes nothing before `open`, so a boot that fails leaves storage as it was.
 */
export class Journal {
  readonly #parts: Parts;
  readonly #takeViewUpdates: () => Delivery[];
  #state: 'held' | 'open' | 'ended' = 'held';
  #entries: JournalEntry[] = [];
  #deliveries: Delivery[] = [];
  /** Those whose state is on disk, in order. */
  readonly #due: Delivery[][] = [];
  #sequence = 0;
  #storedTimeMs = 0;
  #isBusy = false;

  /** `takeViewUpdates` is called at the start of each group. What it gives is sent before the group's answers. */
  constructor(parts: Parts, takeViewUpdates: () => Delivery[]) {
    this.#takeViewUpdates = takeViewUpdates;
    this.#parts = parts;
  }

  get sequence(): number {
    return this.#sequence;
  }

  get isEnded(): boolean {
    return this.#state === 'ended';
  }

  get isBehind(): boolean {
    return this.#entries.length >= MAX_BACKLOG;
  }

  resumeFrom({ sequence, worldTimeMs }: StoredPosition): void {
    this.#sequence = sequence;
    this.#storedTimeMs = worldTimeMs;
  }

  open(): void {
    if (this.#state === 'held') this.#state = 'open';
    this.wake();
  }

  append(entry: JournalEntry): number {
    if (!this.isEnded) this.#entries.push(entry);
    this.wake();
    return (this.#sequence = entry.sequence);
  }

  whenDurable(delivery: Delivery): void {
    if (this.isEnded) this.#deliver([delivery], false);
    else this.#deliveries.push(delivery);
    this.wake();
  }

  /** Resolves to whether all that has been committed so far is on disk. */
  durable(): Promise<boolean> {
    return new Promise((resolve) => {
      this.whenDurable(resolve);
    });
  }

  /** Asks for a group soon. All that arrives until then, or while one is being written, shares one. */
  wake(): void {
    if (this.#isBusy || this.#state !== 'open') return;
    this.#isBusy = true;
    this.#parts.host.clock.defer(() => void this.#flush());
  }

  /** Writes what is left, if the journal was ever opened. World time must have stopped. */
  async close(): Promise<void> {
    if (this.#state === 'open') await this.durable();
    this.#end();
  }

  async #flush(): Promise<void> {
    if (this.isEnded) return;
    const deliveries = [...this.#takeViewUpdates(), ...this.#deliveries];
    const entries = this.#entries;
    this.#deliveries = [];
    this.#entries = [];

    const nowMs = this.#parts.time.now();
    const isTimeStored = this.#parts.time.isRunning
      ? nowMs <= this.#storedTimeMs
      : nowMs === this.#storedTimeMs;
    if (entries.length || !isTimeStored) {
      const worldTimeMs = nowMs + (this.#parts.time.isRunning ? TIME_LEASE_MS : 0);
      const startedMs = this.#parts.host.clock.monotonicMs();
      try {
        await this.#parts.host.storage.append({ entries, worldTimeMs });
      } catch (error) {
        this.#deliveries = [...deliveries, ...this.#deliveries];
        this.#end();
        this.#parts.host.onStorageFailure(toError(error));
        return;
      }
      const durationMs = this.#parts.host.clock.monotonicMs() - startedMs;
      if (entries.length) this.#parts.timings.report({ kind: 'commit', durationMs });
      this.#storedTimeMs = worldTimeMs;
      // Views may have gone stale during the write, so there is always one more look.
      this.#isBusy = false;
      this.wake();
    } else {
      this.#isBusy = false;
    }
    const isIdle = !this.#due.length;
    for (let start = 0; start < deliveries.length; start += DELIVERIES_A_TURN)
      this.#due.push(deliveries.slice(start, start + DELIVERIES_A_TURN));
    if (isIdle) this.#deliverDue();
  }

  #deliverDue(): void {
    this.#deliver(this.#due.shift() ?? [], true);
    if (!this.#due.length) return;
    this.#parts.host.clock.defer(() => {
      this.#deliverDue();
    });
  }

  #end(): void {
    this.#state = 'ended';
    this.#entries = [];
    this.#deliver(this.#due.splice(0).flat(), true);
    this.#deliver(this.#deliveries.splice(0), false);
  }

  #deliver(deliveries: readonly Delivery[], isDurable: boolean): void {
    for (const delivery of deliveries) {
      try {
        delivery(isDurable);
      } catch (error) {
        this.#parts.faults.report('core', 'A delivery', error);
      }
    }
  }
}
