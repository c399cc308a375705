import TinyQueue from 'tinyqueue';
import type { HostClock } from '../../values/ports.ts';
import type { Release } from '../../values/release.ts';
import type { WorldTime } from './world-time.ts';

interface Timer {
  readonly dueMs: number;
  readonly order: number;
  /** Cleared on cancel, so that a dead timer holds nothing of its owner's. */
  run: (() => void) | undefined;
}

const soonestFirst = (a: Timer, b: Timer): number => a.dueMs - b.dueMs || a.order - b.order;

/** Host timers overflow at about 25 days. */
const MAX_SLEEP_MS = 3_600_000;

/** Every deadline in world time, on one host timer. Nothing fires while world time stands still. */
export class Scheduler {
  readonly #clock: HostClock;
  readonly #time: WorldTime;
  #timers = new TinyQueue<Timer>([], soonestFirst);
  #order = 0;
  #cancelledCount = 0;
  #isPaused = false;
  #sleep: { readonly untilMs: number; readonly cancel: Release } | undefined;

  constructor(clock: HostClock, time: WorldTime) {
    this.#clock = clock;
    this.#time = time;
  }

  /** `run` must not throw. */
  at(dueMs: number, run: () => void): Release {
    const timer: Timer = { dueMs, order: this.#order++, run };
    this.#timers.push(timer);
    if (!this.#sleep || dueMs < this.#sleep.untilMs) this.rearm();
    return () => {
      if (!timer.run) return;
      timer.run = undefined;
      if (++this.#cancelledCount > this.#timers.length / 2) this.#compact();
    };
  }

  after(delayMs: number, run: () => void): Release {
    return this.at(this.#time.now() + delayMs, run);
  }

  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    this.rearm();
  }

  /** Call this when world time starts or stops. */
  rearm(): void {
    this.#sleep?.cancel();
    this.#sleep = undefined;
    const next = this.#timers.peek();
    if (!next || !this.#time.isRunning || this.#isPaused) return;
    const delayMs = Math.min(Math.max(next.dueMs - this.#time.now(), 0), MAX_SLEEP_MS);
    const cancel = this.#clock.setTimer(delayMs, () => {
      this.#fireDue();
    });
    this.#sleep = { untilMs: next.dueMs, cancel };
  }

  #fireDue(): void {
    // What is set while these run waits for the next turn, so a zero delay cannot starve the server.
    const due: Timer[] = [];
    const nowMs = this.#time.now();
    for (let next = this.#timers.peek(); next && next.dueMs <= nowMs; next = this.#timers.peek()) {
      due.push(next);
      this.#timers.pop();
    }
    for (const timer of due) {
      const { run } = timer;
      timer.run = undefined;
      run?.();
    }
    this.rearm();
  }

  #compact(): void {
    this.#timers = new TinyQueue(
      this.#timers.data.filter(({ run }) => run),
      soonestFirst,
    );
    this.#cancelledCount = 0;
  }
}

export function assertDuration(name: string, durationMs: number, leastMs: number): void {
  if (Number.isFinite(durationMs) && durationMs >= leastMs) return;
  throw new RangeError(`${name} needs at least ${leastMs} milliseconds, but got ${durationMs}.`);
}
