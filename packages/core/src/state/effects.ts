import { isOthersFault, type Faults } from '../runtime/faults.ts';
import type { Scope } from '../runtime/scope.ts';
import { backOffMs } from '../values/back-off.ts';
import type { Host } from '../values/ports.ts';
import { isThenable } from '../values/synchronous.ts';
import type { Scheduler } from './time/scheduler.ts';

/** Work that waits for a commit: a subscriber's run, or an `afterCommit`. */
export interface Effect {
  readonly scope: Scope;
  /** What it is, for the log. */
  readonly name: string;
  readonly run: () => unknown;
  /** Whether it is one transaction, and so can be run again when another plugin has made it fail. */
  readonly isRetried?: boolean;
  readonly failureCount?: number;
}

interface Link {
  readonly effect: Effect;
  readonly cause: number | null;
  readonly parent: Link | undefined;
  readonly depth: number;
  /** Shared by all that descends from one first effect. */
  readonly chain: { length: number; isCut: boolean };
}

export const MAX_CHAIN_DEPTH = 32;
const MAX_CHAIN_LENGTH = 100_000;
const MAX_ASYNC_EFFECTS_A_TURN = 50_000;
/** About 45 minutes' worth. */
const MAX_TRIES = 20;
const MAX_WAITING_RETRIES = 10_000;

/** Runs effects in order, one at a time, so that none starts inside another and no chain is endless. */
export class Effects {
  readonly #faults: Faults;
  readonly #host: Host;
  readonly #scheduler: Scheduler;
  #retryCount = 0;
  #queue: Link[] = [];
  #current: Link | undefined;
  /** A chain that passes through an `await` has no parent to follow, so it is counted by turn. */
  readonly #asyncThisTurn = new Map<string, number>();

  constructor(faults: Faults, host: Host, scheduler: Scheduler) {
    this.#scheduler = scheduler;
    this.#faults = faults;
    this.#host = host;
  }

  /** The journal entry that led to the effect now running. */
  get cause(): number | null {
    return this.#current?.cause ?? null;
  }

  run(effects: readonly Effect[], cause: number | null): void {
    const parent = this.#current;
    for (const effect of effects) {
      const chain = parent?.chain ?? { length: 0, isCut: false };
      this.#queue.push({ effect, cause, parent, depth: (parent?.depth ?? 0) + 1, chain });
    }
    if (parent) return;
    // The iterator also reaches what the effects themselves push.
    for (const link of this.#queue) {
      this.#current = link;
      if (!link.effect.scope.isClosed && !this.#isRunaway(link)) this.#start(link);
    }
    this.#current = undefined;
    this.#queue = [];
  }

  #start(link: Link): void {
    const { scope, name, run } = link.effect;
    try {
      const result = run();
      if (!isThenable(result)) return;
      const hasRolledBack = result instanceof Promise && (this.#host.isRejected?.(result) ?? false);
      result.then(undefined, (error: unknown) => this.#fail(link, error, hasRolledBack));
      this.#countAsync(scope.id + name);
    } catch (error) {
      this.#fail(link, error, true);
    }
  }

  #fail(link: Link, error: unknown, hasRolledBack: boolean): void {
    const { scope, name, isRetried } = link.effect;
    const willRetry =
      isRetried && hasRolledBack && isOthersFault(error, scope) && this.#retry(link);
    this.#faults.report(scope.id, willRetry ? `${name}, which will be retried,` : name, error);
  }

  #retry({ effect, cause }: Link): boolean {
    const failureCount = (effect.failureCount ?? 0) + 1;
    if (failureCount >= MAX_TRIES || this.#retryCount >= MAX_WAITING_RETRIES) return false;
    this.#retryCount++;
    this.#scheduler.after(backOffMs(failureCount), () => {
      this.#retryCount--;
      this.run([{ ...effect, failureCount }], cause);
    });
    return true;
  }

  #countAsync(key: string): void {
    if (!this.#asyncThisTurn.size) {
      this.#host.clock.defer(() => {
        this.#asyncThisTurn.clear();
      });
    }
    this.#asyncThisTurn.set(key, (this.#asyncThisTurn.get(key) ?? 0) + 1);
  }

  #isRunaway(link: Link): boolean {
    const { effect, depth, chain } = link;
    const asyncRuns =
      this.#asyncThisTurn.size && this.#asyncThisTurn.get(effect.scope.id + effect.name);
    const isWithinLimits =
      depth <= MAX_CHAIN_DEPTH &&
      ++chain.length <= MAX_CHAIN_LENGTH &&
      (asyncRuns ?? 0) < MAX_ASYNC_EFFECTS_A_TURN;
    if (isWithinLimits) return false;
    if (!chain.isCut) this.#faults.report(effect.scope.id, effect.name, runaway(namesBehind(link)));
    chain.isCut = true;
    return true;
  }
}

function namesBehind(last: Link): string[] {
  const names: string[] = [];
  for (let link: Link | undefined = last; link; link = link.parent) {
    names.unshift(`${link.effect.name} (${link.effect.scope.id})`);
  }
  return names;
}

export function runaway(names: readonly string[]): Error {
  return new Error(
    `A runaway chain of events was cut: ${[...new Set(names)].join(' -> ')}. ` +
      'Make one of these stop publishing once its work is done.',
  );
}
