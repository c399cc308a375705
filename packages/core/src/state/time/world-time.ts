import type { HostClock } from '../../values/ports.ts';

/** The world's own clock, which runs only while the world is open. */
export class WorldTime {
  readonly #clock: HostClock;
  #baseMs = 0;
  #startedAtMs: number | undefined;

  constructor(clock: HostClock) {
    this.#clock = clock;
  }

  get isRunning(): boolean {
    return this.#startedAtMs !== undefined;
  }

  now(): number {
    if (this.#startedAtMs === undefined) return this.#baseMs;
    return this.#baseMs + Math.floor(this.#clock.monotonicMs() - this.#startedAtMs);
  }

  holdAt(worldTimeMs: number): void {
    this.#baseMs = worldTimeMs;
    this.#startedAtMs = undefined;
  }

  start(): void {
    this.#startedAtMs ??= this.#clock.monotonicMs();
  }
}
