import type { DurableDelivery } from '../../api/events.ts';
import type { Scope } from '../../runtime/scope.ts';
import { backOffMs } from '../../values/back-off.ts';
import { withinDeadline } from '../../values/deadline.ts';
import type { Json } from '../../values/json.ts';
import { isThenable } from '../../values/synchronous.ts';
import { toError } from '../../values/to-error.ts';
import type { StateParts } from '../parts.ts';
import type { FactQueues, WaitingFact } from './fact-queues.ts';

const DEADLINE_MS = 30_000;
const FIRST_RETRY_MS = 1_000;

export interface DurableSubscription {
  readonly scope: Scope;
  readonly event: string;
  readonly label: string;
  /** As it was given. */
  readonly handler: (...parameters: never[]) => unknown;
  readonly call: (payload: Json, delivery: DurableDelivery) => unknown;
}

export type SubscriberParts = Pick<
  StateParts,
  'faults' | 'host' | 'journal' | 'scheduler' | 'transactions'
>;

/** Hands one queue's facts to its subscriber, in order, and tries each until it succeeds. */
export class DurableSubscriber {
  readonly subscription: DurableSubscription;
  /** Absent until it is known which queue is this subscriber's. */
  queueId: string | undefined;
  /** The failures so far of the first fact in the queue. */
  failure: { readonly count: number; readonly message: string } | undefined;
  readonly #parts: SubscriberParts;
  readonly #facts: FactQueues['facts'];
  #isBusy = false;
  #isEnded = false;
  #stopWaiting: (() => void) | undefined;

  constructor(parts: SubscriberParts, { facts }: FactQueues, subscription: DurableSubscription) {
    this.#parts = parts;
    this.#facts = facts;
    this.subscription = subscription;
  }

  /** Starts on whatever waits, unless it is at work already. */
  wake(): void {
    if (!this.#isBusy && this.queueId !== undefined) void this.#deliverAll(this.queueId);
  }

  /** Cuts short the wait before the next try, or for a fact that has been skipped. */
  retryNow(): void {
    this.#stopWaiting?.();
  }

  end(): void {
    this.#isEnded = true;
    this.retryNow();
  }

  get #isActive(): boolean {
    return !this.#isEnded && !this.subscription.scope.isStopping;
  }

  async #deliverAll(queueId: string): Promise<void> {
    this.#isBusy = true;
    // This starts inside a commit, and the facts must not be read from the middle of another.
    await Promise.resolve();
    while (this.#isActive) {
      const batch = this.#facts.find('subscriber', queueId);
      if (!batch.length || !(await this.#parts.journal.durable())) break;
      for (const fact of batch) await this.#deliver(fact);
    }
    this.#isBusy = false;
  }

  async #deliver(fact: WaitingFact): Promise<void> {
    for (let attempt = 1; this.#isActive && this.#facts.get(fact.id); attempt++) {
      try {
        await this.#attempt(fact, attempt);
      } catch (error) {
        await this.#backOff(fact, attempt, error);
      }
    }
    this.failure = undefined;
  }

  async #attempt({ id, payload }: WaitingFact, attempt: number): Promise<void> {
    const { host, transactions } = this.#parts;
    const { scope, label, call } = this.subscription;
    const finish = (): boolean => transactions.run(scope, label, () => this.#facts.delete(id));
    // A synchronous handler's writes and the fact's removal are one commit, so it takes effect exactly once.
    const result = transactions.run(scope, label, () => {
      const returned = call(payload, { id, attempt });
      return isThenable(returned) ? returned : finish();
    });
    if (!isThenable(result)) return;
    await new Promise((resolve, reject) => {
      withinDeadline(host.clock, DEADLINE_MS, result).then(resolve, reject);
      this.#stopWaiting = (): void => {
        if (!this.#facts.get(id)) resolve(undefined);
      };
    });
    finish();
  }

  async #backOff({ id }: WaitingFact, count: number, error: unknown): Promise<void> {
    if (!this.#isActive || !this.#facts.get(id)) return;
    const { faults, scheduler } = this.#parts;
    const { scope, label } = this.subscription;
    const delayMs = backOffMs(count, FIRST_RETRY_MS);
    this.failure = { count, message: toError(error).message };
    faults.report(scope.id, `${label}, to be tried again in ${delayMs / 1000} s,`, error);
    await new Promise<void>((resolve) => {
      const cancel = scheduler.after(delayMs, resolve);
      this.#stopWaiting = (): void => {
        cancel();
        resolve();
      };
    });
  }
}
