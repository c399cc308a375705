import { createHistogram } from 'node:perf_hooks';
import type { Spread } from './messages.ts';

/** Durations, in memory that does not grow with their number. */
export class Timings {
  readonly #microseconds = createHistogram();

  get count(): number {
    return this.#microseconds.count;
  }

  add(durationMs: number): void {
    this.#microseconds.record(Math.max(1, Math.round(durationMs * 1000)));
  }

  clear(): void {
    this.#microseconds.reset();
  }

  spread(): Spread {
    const at = (percent: number): number => this.#microseconds.percentile(percent) / 1000;
    return { p50Ms: at(50), p99Ms: at(99), maxMs: at(100) };
  }
}
