import { callerIdOf, isTrusted, type Actor } from '../values/actor.ts';
import type { HostClock } from '../values/ports.ts';

export interface Rate {
  readonly commandsPerSecond: number;
  readonly commandBurst: number;
}

/** A token bucket for each caller, kept as the time at which it will be full again. */
export class RateLimit {
  readonly #clock: HostClock;
  readonly #costMs: number;
  readonly #burstMs: number;
  readonly #fullAtMs = new Map<string, number>();

  constructor(clock: HostClock, { commandsPerSecond, commandBurst }: Rate) {
    this.#clock = clock;
    this.#costMs = 1000 / commandsPerSecond;
    this.#burstMs = this.#costMs * (commandBurst + 0.5);
  }

  take(caller: Actor): boolean {
    if (isTrusted(caller)) return true;
    const callerId = callerIdOf(caller);
    const nowMs = this.#clock.monotonicMs();
    const fullAtMs = Math.max(this.#fullAtMs.get(callerId) ?? nowMs, nowMs) + this.#costMs;
    if (fullAtMs - nowMs > this.#burstMs) return false;
    this.#fullAtMs.set(callerId, fullAtMs);
    return true;
  }

  forgetIdle(): void {
    const nowMs = this.#clock.monotonicMs();
    for (const [callerId, fullAtMs] of this.#fullAtMs) {
      if (fullAtMs <= nowMs) this.#fullAtMs.delete(callerId);
    }
  }
}
