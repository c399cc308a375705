import { z } from 'zod';
import type { Runtime } from '../kernel/runtime.ts';
import type { Release, Scope } from '../modules/scope.ts';
import { defineTable, type TableOf } from '../state/contract.ts';
import { withinDeadline } from '../time/deadline.ts';
import { Json } from '../values/json.ts';
import { isThenable } from '../values/synchronous.ts';
import type { DurableDelivery } from './contract.ts';

/** Stored, so that facts keep collecting for a subscriber that is restarting or has failed. */
const Subscribers = defineTable({
  name: 'core.subscribers',
  row: z.object({ id: z.string(), owner: z.string(), event: z.string() }),
  indexes: { event: (row) => row.event },
});

const Letters = defineTable({
  name: 'core.outbox',
  row: z.object({ id: z.string(), subscriber: z.string(), payload: Json }),
  indexes: { subscriber: (row) => row.subscriber },
});

const DEADLINE_MS = 30_000;
const FIRST_RETRY_MS = 1_000;
const LAST_RETRY_MS = 300_000;
const MAX_BACKLOG = 100_000;

type Handler = (payload: Json, delivery: DurableDelivery) => unknown;

interface Courier {
  readonly id: string;
  readonly scope: Scope;
  readonly label: string;
  readonly handler: Handler;
  isBusy: boolean;
  cancelRetry?: Release;
}

/** Delivers facts at least once and in order. Each waits as a row, written in its publisher's commit. */
export class Outbox {
  readonly #runtime: Runtime;
  readonly #subscribers: TableOf<typeof Subscribers>;
  readonly #letters: TableOf<typeof Letters>;
  readonly #couriers = new Map<string, Courier>();
  #serial = 0;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#subscribers = runtime.tables.open(runtime.core, Subscribers);
    this.#letters = runtime.tables.open(runtime.core, Letters);
  }

  /** Across restarts, a subscription is known by its owner, its event and its turn among those. */
  subscribe(scope: Scope, event: string, label: string, handler: Handler): Release {
    const { transactions } = this.#runtime;
    let turn = 0;
    while (this.#couriers.has(`${scope.id} ${event} ${turn}`)) turn++;
    const id = `${scope.id} ${event} ${turn}`;
    if (!this.#subscribers.get(id)) {
      transactions.run(scope, `subscribe to ${event}`, () =>
        this.#subscribers.put({ id, owner: scope.id, event }),
      );
    }
    const courier: Courier = { id, scope, label, handler, isBusy: false };
    this.#couriers.set(id, courier);
    scope.whenReady(() => void this.#deliverAll(courier));
    return () => {
      this.#couriers.delete(id);
      courier.cancelRetry?.();
      if (!scope.isStopping) this.#forget(id);
    };
  }

  /** Call this inside the publisher's transaction. */
  post(event: string, payload: Json): void {
    if (!this.#subscribers.count('event', event)) return;
    const { host, ids, journal, transactions } = this.#runtime;
    for (const { id: subscriber, owner } of this.#subscribers.find('event', event)) {
      const backlog = this.#letters.count('subscriber', subscriber);
      if (backlog >= MAX_BACKLOG) continue;
      if (backlog === MAX_BACKLOG - 1) {
        const message = `${owner} has ${MAX_BACKLOG} undelivered ${event} facts, and will miss further ones`;
        host.log({ level: 'error', module: owner, message });
      }
      // The journal's sequence orders letters across restarts, whatever the real clock has done.
      const order = [journal.sequence, this.#serial++].map((part) =>
        part.toString(36).padStart(10, '0'),
      );
      this.#letters.put({ id: `${order.join('')}${ids.next()}`, subscriber, payload });
      transactions.onCommit(event, () => {
        const courier = this.#couriers.get(subscriber);
        if (courier?.scope.isReady) void this.#deliverAll(courier);
      });
    }
  }

  /** Stops collecting for subscriptions that were not made again. What has collected is kept. */
  forgetLapsed(isSettled: (ownerId: string) => boolean): void {
    for (const { id, owner } of this.#subscribers.all()) {
      if (!this.#couriers.has(id) && isSettled(owner)) this.#forget(id);
    }
  }

  #forget(id: string): void {
    this.#runtime.transactions.run(this.#runtime.core, 'end a subscription', () =>
      this.#subscribers.delete(id),
    );
  }

  #isOnDuty(courier: Courier): boolean {
    return this.#couriers.get(courier.id) === courier && !courier.scope.isStopping;
  }

  async #deliverAll(courier: Courier): Promise<void> {
    if (courier.isBusy) return;
    courier.isBusy = true;
    // This starts inside a commit, and the letters must not be read from the middle of another.
    await Promise.resolve();
    while (this.#isOnDuty(courier)) {
      const batch = this.#letters.find('subscriber', courier.id);
      if (!batch.length || !(await this.#runtime.journal.durable())) break;
      for (const { id, payload } of batch) {
        for (let attempt = 1; this.#isOnDuty(courier) && this.#letters.get(id); attempt++) {
          await this.#attempt(courier, payload, { id, attempt });
        }
      }
    }
    courier.isBusy = false;
  }

  async #attempt(courier: Courier, payload: Json, delivery: DurableDelivery): Promise<void> {
    const { faults, host, scheduler, time, transactions } = this.#runtime;
    const { scope, label, handler } = courier;
    const sign = (): boolean =>
      transactions.run(scope, label, () => this.#letters.delete(delivery.id));
    try {
      // A synchronous handler's writes and the receipt are one commit, so it takes effect exactly once.
      const result = transactions.run(scope, label, () => {
        const returned = handler(payload, delivery);
        return isThenable(returned) ? returned : sign();
      });
      if (!isThenable(result)) return;
      await withinDeadline(host.clock, DEADLINE_MS, result);
      sign();
    } catch (error) {
      if (!this.#isOnDuty(courier)) return;
      const delayMs = Math.min(FIRST_RETRY_MS * 2 ** (delivery.attempt - 1), LAST_RETRY_MS);
      faults.report(scope.id, `${label}, to be tried again in ${delayMs / 1000} s,`, error);
      await new Promise<void>(
        (resolve) => (courier.cancelRetry = scheduler.at(time.now() + delayMs, resolve)),
      );
    }
  }
}
