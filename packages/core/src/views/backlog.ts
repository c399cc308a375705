import type { HostClock } from '../kernel/ports.ts';
import type { Delivery } from '../state/journal.ts';

/** Runs a watched view again, and gives what is to be sent. */
export type Refresh = () => Delivery;

/** Views that nobody waits for may take this share of the time, and this much of it at once. */
const SHARE = 0.25;
const BURST_MS = 5;

interface Waiting {
  readonly sinceMs: number;
  readonly refreshes: Set<Refresh>;
}

/**
 * The watches that are out of date, by watcher. When there are more than there is time for, they
 * take turns and each skips the values in between, so a crowd delays views and not the tick.
 */
export class Backlog {
  readonly #clock: HostClock;
  readonly #wake: () => void;
  /** Oldest first. */
  readonly #waiting = new Map<string, Waiting>();
  readonly #urgent = new Set<Refresh>();
  #callerId: string | undefined;
  #allowanceMs = BURST_MS;
  #creditedAtMs = -Infinity;
  #stopResting: (() => void) | undefined;

  /** `wake` asks for a call of `take`. */
  constructor(clock: HostClock, wake: () => void) {
    this.#clock = clock;
    this.#wake = wake;
  }

  /** How long the watcher at the front has waited. */
  get delayMs(): number {
    const [oldest] = this.#waiting.values();
    return oldest ? this.#clock.monotonicMs() - oldest.sinceMs : 0;
  }

  add(watcherId: string, refresh: Refresh): void {
    if (watcherId === this.#callerId) {
      this.hurry(watcherId, refresh);
      return;
    }
    const waiting = this.#waiting.get(watcherId);
    if (waiting) {
      waiting.refreshes.add(refresh);
      return;
    }
    const sinceMs = this.#clock.monotonicMs();
    this.#waiting.set(watcherId, { sinceMs, refreshes: new Set([refresh]) });
    if (!this.#stopResting) this.#wake();
  }

  remove(watcherId: string, refresh: Refresh): void {
    this.#urgent.delete(refresh);
    this.#waiting.get(watcherId)?.refreshes.delete(refresh);
  }

  /** Puts a watch in the next group, whatever time is left. */
  hurry(watcherId: string, refresh: Refresh): void {
    this.remove(watcherId, refresh);
    this.#urgent.add(refresh);
    this.#wake();
  }

  /** Hurries those of the caller's own watches that `command` makes stale, to go ahead of its answer. */
  during<T>(callerId: string, command: () => T): T {
    const outer = this.#callerId;
    this.#callerId = callerId;
    try {
      return command();
    } finally {
      this.#callerId = outer;
    }
  }

  take(): Delivery[] {
    const urgent = [...this.#urgent];
    this.#urgent.clear();
    const deliveries = urgent.map((refresh) => refresh());
    if (this.#waiting.size && !this.#stopResting) this.#takeTurns(deliveries);
    return deliveries;
  }

  stop(): void {
    this.#stopResting?.();
  }

  #takeTurns(deliveries: Delivery[]): void {
    const clock = this.#clock;
    const startedMs = clock.monotonicMs();
    const creditMs = (startedMs - this.#creditedAtMs) * SHARE;
    const endMs = startedMs + Math.min(this.#allowanceMs + creditMs, BURST_MS);
    this.#creditedAtMs = startedMs;
    // A view that makes itself stale goes to the back, and waits for the next group.
    let turns = this.#waiting.size;
    for (const [watcherId, { refreshes }] of this.#waiting) {
      if (!turns || clock.monotonicMs() > endMs) break;
      turns--;
      this.#waiting.delete(watcherId);
      for (const refresh of refreshes) deliveries.push(refresh());
    }
    // The debt is bounded, or one long pause, such as a garbage collection, would hold every view up.
    this.#allowanceMs = Math.max(endMs - clock.monotonicMs(), -BURST_MS);
    if (!turns) {
      if (this.#waiting.size) clock.defer(this.#wake);
      return;
    }
    this.#stopResting = clock.setTimer(BURST_MS, () => {
      this.#stopResting = undefined;
      this.#wake();
    });
  }
}
