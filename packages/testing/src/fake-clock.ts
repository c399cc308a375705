import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Release } from '@applejack/core';
import type { HostClock } from '@applejack/core/host';

interface Timer {
  readonly dueMs: number;
  readonly run: () => void;
}

const START_MS = Date.UTC(2030, 0, 1);

/** A clock that moves only when it is told to. */
export class FakeClock implements HostClock {
  readonly #timers = new Set<Timer>();
  #elapsedMs = 0;
  #deferredCount = 0;

  monotonicMs(): number {
    return this.#elapsedMs;
  }

  realMs(): number {
    return START_MS + Math.floor(this.#elapsedMs);
  }

  setTimer(delayMs: number, run: () => void): Release {
    const timer = { dueMs: this.#elapsedMs + delayMs, run };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  defer(run: () => void): void {
    this.#deferredCount++;
    setImmediate(() => {
      this.#deferredCount--;
      run();
    });
  }

  /** Fires each timer at its own time, in order, and lets what it started finish before the next. */
  async advance(durationMs: number): Promise<void> {
    const endMs = this.#elapsedMs + durationMs;
    await this.settle();
    for (let timer = this.#next(); timer && timer.dueMs <= endMs; timer = this.#next()) {
      this.#timers.delete(timer);
      this.#elapsedMs = Math.max(this.#elapsedMs, timer.dueMs);
      timer.run();
      await this.settle();
    }
    this.#elapsedMs = endMs;
  }

  /** Resolves once nothing is waiting for the next turn of the event loop. */
  async settle(): Promise<void> {
    do await nextTurn();
    while (this.#deferredCount);
  }

  /** Forgets every timer, as the end of a process would. */
  dropTimers(): void {
    this.#timers.clear();
  }

  #next(): Timer | undefined {
    let soonest: Timer | undefined;
    for (const timer of this.#timers) if (!soonest || timer.dueMs < soonest.dueMs) soonest = timer;
    return soonest;
  }
}
