import { callerIdOf, isTrusted, type Actor } from '../values/actor.ts';
import type { HostClock } from '../values/ports.ts';
import type { Release } from '../values/release.ts';
import type { CpuBudget } from './cpu-budget.ts';

const MAX_WAITING = 1_000;

interface Queue {
  readonly caller: Actor;
  readonly jobs: (() => void)[];
  isPaused: boolean;
  cancelTimer?: Release;
}

/** Runs each caller's requests in order: at once, unless that caller is over its budget or waits for the disk. */
export class CallerQueues {
  readonly #clock: HostClock;
  readonly #budget: CpuBudget;
  /** Only those of callers that have something waiting. */
  readonly #queues = new Map<string, Queue>();
  #isDraining = false;

  constructor(clock: HostClock, budget: CpuBudget) {
    this.#clock = clock;
    this.#budget = budget;
  }

  isFull(caller: Actor): boolean {
    const waitingCount = this.#find(caller)?.jobs.length ?? 0;
    return waitingCount >= MAX_WAITING && !isTrusted(caller);
  }

  run<T>(caller: Actor, job: () => Promise<T>): Promise<T> {
    if (!this.#find(caller) && !this.#waitMs(caller)) return this.#budget.spend(caller, job);
    return new Promise((resolve) => {
      const queue = this.#open(caller);
      queue.jobs.push(() => resolve(job()));
      if (!queue.isPaused) queue.cancelTimer ??= this.#wait(queue);
    });
  }

  /** For a running job that needs something first. Its continuation runs before the caller's later jobs. */
  continueAfter<V, T>(
    caller: Actor,
    needed: Promise<V>,
    rest: (settled: PromiseSettledResult<V>) => Promise<T>,
  ): Promise<T> {
    const queue = this.#open(caller);
    queue.isPaused = true;
    return Promise.allSettled([needed]).then(
      ([settled]) =>
        new Promise<T>((resolve) => {
          queue.isPaused = false;
          queue.jobs.unshift(() => resolve(rest(settled)));
          this.#advance(queue);
        }),
    );
  }

  /** Runs what waits, whatever the budget. */
  drain(): void {
    this.#isDraining = true;
    for (const queue of this.#queues.values()) this.#advance(queue);
  }

  #find(caller: Actor): Queue | undefined {
    return this.#queues.size ? this.#queues.get(callerIdOf(caller)) : undefined;
  }

  #open(caller: Actor): Queue {
    const queue = this.#find(caller) ?? { caller, jobs: [], isPaused: false };
    this.#queues.set(callerIdOf(caller), queue);
    return queue;
  }

  #waitMs(caller: Actor): number {
    return this.#isDraining ? 0 : this.#budget.waitMs(caller);
  }

  #wait(queue: Queue): Release {
    return this.#clock.setTimer(this.#waitMs(queue.caller), () => this.#advance(queue));
  }

  #advance(queue: Queue): void {
    const { caller, jobs } = queue;
    while (!queue.isPaused && !this.#waitMs(caller)) {
      const job = jobs.shift();
      if (!job) break;
      this.#budget.spend(caller, job);
    }
    queue.cancelTimer?.();
    queue.cancelTimer = jobs.length && !queue.isPaused ? this.#wait(queue) : undefined;
    if (!jobs.length && !queue.isPaused) this.#queues.delete(callerIdOf(caller));
  }
}
