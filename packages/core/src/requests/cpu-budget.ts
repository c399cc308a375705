import { callerIdOf, isTrusted, type Actor } from '../values/actor.ts';
import type { HostClock } from '../values/ports.ts';
import type { Rate } from './rate-limit.ts';

/** A caller earns this much of the server's time for each command that its rate allows. */
const MS_A_COMMAND = 2;
/** What it can save up, and spend at three times the pace at which it earns. */
const BURST_MS = 250;
const BURST_PACE = 3;
/** The most that it takes before others get a turn. */
const SLICE_MS = 2;
/** A pause of the whole process is charged to whoever was running, so a debt is bounded. */
const MAX_DEBT_MS = 10_000;
const MAX_REST_MS = 10;
/** A key that acts for no one character may be an engine, which reports for them all. */
const ENGINE_FACTOR = 5;

/** Two token buckets, each kept as the time at which it will be full again. */
interface Account {
  burstFullAtMs: number;
  sliceFullAtMs: number;
}

/** Gives each caller a share of the server's time, in slices too short for the others to notice. */
export class CpuBudget {
  readonly #clock: HostClock;
  readonly #accounts = new Map<string, Account>();
  readonly #share: number;

  constructor(clock: HostClock, { commandsPerSecond }: Rate) {
    this.#clock = clock;
    this.#share = (commandsPerSecond * MS_A_COMMAND) / 1000;
  }

  /** How long the caller's next piece of work must wait. */
  waitMs(caller: Actor): number {
    const share = this.#shareOf(caller);
    const account = share < 1 ? this.#accounts.get(callerIdOf(caller)) : undefined;
    if (!account) return 0;
    const allowedAtMs = Math.max(
      account.burstFullAtMs - BURST_MS / share,
      account.sliceFullAtMs - SLICE_MS / (share * BURST_PACE),
    );
    return Math.max(0, allowedAtMs - this.#clock.monotonicMs());
  }

  /** Runs `work` now, and charges the caller for the time that it takes. */
  spend<T>(caller: Actor, work: () => T): T {
    if (this.#shareOf(caller) >= 1) return work();
    const startedMs = this.#clock.monotonicMs();
    try {
      return work();
    } finally {
      this.charge(caller, this.#clock.monotonicMs() - startedMs, startedMs);
    }
  }

  charge(caller: Actor, costMs: number, startedMs: number): void {
    const share = this.#shareOf(caller);
    if (share >= 1 || costMs <= 0) return;
    const id = callerIdOf(caller);
    let account = this.#accounts.get(id);
    if (!account) this.#accounts.set(id, (account = { burstFullAtMs: 0, sliceFullAtMs: 0 }));
    const after = (fullAtMs: number, rate: number, sizeMs: number, maxWaitMs: number): number =>
      Math.min(
        Math.max(fullAtMs, startedMs) + costMs / rate,
        startedMs + costMs + sizeMs / rate + maxWaitMs,
      );
    account.burstFullAtMs = after(account.burstFullAtMs, share, BURST_MS, MAX_DEBT_MS);
    account.sliceFullAtMs = after(account.sliceFullAtMs, share * BURST_PACE, SLICE_MS, MAX_REST_MS);
  }

  forgetIdle(): void {
    const nowMs = this.#clock.monotonicMs();
    for (const [id, { burstFullAtMs }] of this.#accounts)
      if (burstFullAtMs <= nowMs) this.#accounts.delete(id);
  }

  #shareOf(caller: Actor): number {
    if (isTrusted(caller)) return Infinity;
    const isEngine = caller.kind === 'api-key' && caller.characterId === undefined;
    return isEngine ? this.#share * ENGINE_FACTOR : this.#share;
  }
}
