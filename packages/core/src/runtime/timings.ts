import type { HostClock } from '../values/ports.ts';
import type { Outcome } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';

/** How long a command took to be answered, or a group of commits to be stored. */
export type Timing = { readonly durationMs: number } & (
  { readonly kind: 'command'; readonly outcome: Outcome } | { readonly kind: 'commit' }
);

/** Tells the host how long the kernel's work takes. */
export class Timings {
  readonly #clock: HostClock;
  readonly #listeners = new Set<(timing: Timing) => void>();

  constructor(clock: HostClock) {
    this.#clock = clock;
  }

  listen(listener: (timing: Timing) => void): Release {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  report(timing: Timing): void {
    for (const listener of this.#listeners) listener(timing);
  }

  /** Its caller gets the answer itself, and so does not wait for the listeners. */
  command<T extends Outcome>(dispatch: () => Promise<T>): Promise<T> {
    if (!this.#listeners.size) return dispatch();
    const startedMs = this.#clock.monotonicMs();
    const answer = dispatch();
    void answer.then((outcome) => {
      this.report({ kind: 'command', outcome, durationMs: this.#clock.monotonicMs() - startedMs });
    });
    return answer;
  }
}
