import type { Clock } from '@applejack/core';

/** How long a jump of the real clock must last before it is believed. */
export const SETTLE_MS = 300_000;
/** A smaller difference is drift, and is followed at once. */
const DRIFT_MS = 60_000;
const SAMPLE_EVERY_MS = 60_000;

/** Real time less world time, and the world time since which it has been so. */
interface Offset {
  readonly ms: number;
  readonly sinceMs: number;
}

const isNear = (offset: Offset, ms: number): boolean => Math.abs(ms - offset.ms) <= DRIFT_MS;

/** Real time that ignores a short jump of the machine's clock, by following world time meanwhile. */
export class SteadyClock {
  readonly #clock: Clock;
  #believed: Offset;
  #jump: Offset | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#believed = { ms: clock.realNow() - clock.now(), sinceMs: clock.now() };
    // Otherwise two short jumps with no reading between them would look like one long one.
    clock.every(SAMPLE_EVERY_MS, () => this.realNow());
  }

  /** False just after a start, when a clock that is ahead looks the same as a long downtime. */
  get isSettled(): boolean {
    return this.#clock.now() - this.#believed.sinceMs >= SETTLE_MS;
  }

  realNow(): number {
    const nowMs = this.#clock.now();
    const ms = this.#clock.realNow() - nowMs;
    if (isNear(this.#believed, ms)) this.#believe({ ms, sinceMs: this.#believed.sinceMs });
    else if (ms < this.#believed.ms && !this.isSettled) this.#believe({ ms, sinceMs: nowMs });
    else if (!this.#jump || !isNear(this.#jump, ms)) this.#jump = { ms, sinceMs: nowMs };
    else if (nowMs - this.#jump.sinceMs >= SETTLE_MS) this.#believe({ ...this.#jump, ms });
    return nowMs + this.#believed.ms;
  }

  #believe(offset: Offset): void {
    this.#believed = offset;
    this.#jump = undefined;
  }
}
