import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Release } from '@applejack/core';
import type { HostClock } from '@applejack/core/host';

const START_MS = Date.UTC(2030, 0, 1);

/** Time that jumps from one timer to the next. */
export class SimulatedClock implements HostClock {
  readonly #timers = new Set<{ readonly dueMs: number; readonly run: () => void }>();
  readonly #deferred: (() => void)[] = [];
  #elapsedMs = 0;
  #skippedMs = 0;

  monotonicMs(): number {
    return this.#elapsedMs;
  }

  realMs(): number {
    return START_MS + Math.floor(this.#elapsedMs) + this.#skippedMs;
  }

  setTimer(delayMs: number, run: () => void): Release {
    const timer = { dueMs: this.#elapsedMs + Math.max(delayMs, 0), run };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  defer(run: () => void): void {
    this.#deferred.push(run);
  }

  sleep(durationMs: number): Promise<void> {
    return new Promise((resolve) => this.setTimer(durationMs, resolve));
  }

  /** Moves the calendar on, as a spell of downtime does. */
  skip(durationMs: number): void {
    this.#skippedMs += durationMs;
  }

  /** Fires the timers that are due soonest. What they defer waits for `settle`. */
  async step(): Promise<void> {
    const timers = [...this.#timers];
    if (!timers.length) throw new Error('Everything is waiting, and no timer is set.');
    this.#elapsedMs = Math.min(...timers.map(({ dueMs }) => dueMs));
    for (const timer of timers) {
      if (timer.dueMs === this.#elapsedMs && this.#timers.delete(timer)) timer.run();
    }
    await nextTurn();
  }

  /** Runs all that needs no time to pass. */
  async settle(): Promise<void> {
    while (this.#deferred.length) {
      for (const run of this.#deferred.splice(0)) run();
      await nextTurn();
    }
  }
}
