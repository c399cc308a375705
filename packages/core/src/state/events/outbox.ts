import type { ReloadHold } from '../../runtime/reload-hold.ts';
import type { Scope } from '../../runtime/scope.ts';
import { canonicalJson, type Json } from '../../values/json.ts';
import type { Release } from '../../values/release.ts';
import {
  DurableSubscriber,
  type DurableSubscription,
  type SubscriberParts,
} from './durable-subscriber.ts';
import { FactQueues, type Queue, type QueueParts } from './fact-queues.ts';
import { matchQueues, type Identity } from './subscriber-matching.ts';

interface Parts extends QueueParts, SubscriberParts {
  readonly hold: ReloadHold;
  readonly settings: { ofPlugin(id: string): unknown };
}

/** Delivers facts at least once and in order. Each waits as a row, written in its publisher's commit. */
export class Outbox {
  readonly stored: FactQueues;
  readonly #parts: Parts;
  readonly #subscribers = new Set<DurableSubscriber>();
  readonly #byQueue = new Map<string, DurableSubscriber>();
  #hasBooted = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.stored = new FactQueues(parts);
  }

  subscriberOf(queueId: string): DurableSubscriber | undefined {
    return this.#byQueue.get(queueId);
  }

  /** Facts collect from now on. They are delivered once all that start together have subscribed. */
  subscribe(subscription: DurableSubscription): Release {
    const { scope, event } = subscription;
    const subscriber = new DurableSubscriber(this.#parts, this.stored, subscription);
    this.#subscribers.add(subscriber);
    this.#change(`subscribe to ${event}`, () => {
      const queues = this.stored.of(scope.id, event);
      if (queues.filter(({ isLapsed }) => !isLapsed).length >= this.#group(scope, event).length)
        return;
      const lapsed = queues.find(({ isLapsed }) => isLapsed);
      if (lapsed) this.stored.queues.put({ ...lapsed, isLapsed: undefined });
      else this.stored.open(scope.id, event);
    });
    if (this.#hasBooted && !this.#parts.hold.includes(scope.id)) this.#assignQueues(scope, event);

    return () => {
      const { queueId = '' } = subscriber;
      subscriber.end();
      this.#subscribers.delete(subscriber);
      this.#byQueue.delete(queueId);
      const queue = scope.isStopping ? undefined : this.stored.queues.get(queueId);
      if (queue) this.#change('end a subscription', () => this.stored.close(queue));
    };
  }

  /** Call this inside the publisher's transaction. */
  post(event: string, payload: Json): void {
    if (!this.stored.queues.count('event', event)) return;
    const queues = this.stored.post(event, payload);
    this.#parts.transactions.onCommit(event, () => {
      for (const { id } of queues) this.#byQueue.get(id)?.wake();
    });
  }

  /** Call this after each wave. A queue with no subscriber is closed, unless its owner may yet come back. */
  settle(isSettled: (ownerId: string) => boolean): void {
    this.#hasBooted = true;
    for (const { queueId, subscription } of this.#subscribers)
      if (queueId === undefined) this.#assignQueues(subscription.scope, subscription.event);
    this.#change('end a subscription', () => {
      for (const queue of this.stored.queues.all())
        if (!this.#byQueue.has(queue.id) && isSettled(queue.owner)) this.stored.close(queue);
    });
  }

  #group(scope: Scope, event: string): DurableSubscriber[] {
    return [...this.#subscribers].filter(
      ({ subscription }) => subscription.scope === scope && subscription.event === event,
    );
  }

  /** Where an edit leaves it unsure whose a queue was, each subscriber in doubt gets all its facts. */
  #assignQueues(scope: Scope, event: string): void {
    const version = this.#versionOf(scope);
    const waiting = this.#group(scope, event)
      .map((subscriber, turn) => ({ subscriber, ...this.#identify(subscriber, version, turn) }))
      .filter(({ subscriber }) => subscriber.queueId === undefined);
    const free = this.stored
      .of(scope.id, event)
      .filter(({ id }) => !this.#byQueue.has(id))
      .sort((a, b) => Number(a.isLapsed ?? false) - Number(b.isLapsed ?? false));
    const pairs = matchQueues(waiting, free);
    const unsure = free.filter((queue) => ![...pairs.values()].includes(queue));
    const inherited: Queue[] = [];

    this.#change(`subscribe to ${event}`, () => {
      for (const each of waiting) {
        const { subscriber, ...identity } = each;
        const queue = pairs.get(each) ?? unsure[inherited.length];
        if (!queue) continue;
        if (!pairs.has(each)) inherited.push(queue);
        const row = { ...queue, ...identity, isLapsed: undefined };
        if (canonicalJson(row) !== canonicalJson(queue)) this.stored.queues.put(row);
        subscriber.queueId = queue.id;
        this.#byQueue.set(queue.id, subscriber);
      }
      // A queue with no identity is empty, or was stored in its subscriber's turn, as it is given out.
      const edited = unsure.filter(({ code, isLapsed }) => code !== undefined && !isLapsed);
      if (!inherited.length || unsure.length < 2) return;
      this.stored.share(edited, inherited);
      for (const queue of edited) if (!inherited.includes(queue)) this.stored.clear(queue.id);
    });
    for (const { subscriber } of waiting) subscriber.wake();
  }

  #identify(
    { subscription }: DurableSubscriber,
    version: string | undefined,
    turn: number,
  ): Identity {
    const { handler } = subscription;
    const code = this.#parts.host.digest(String(handler));
    return { version, turn, name: handler.name || undefined, code };
  }

  #versionOf({ id, origin }: Scope): string | undefined {
    const { host, settings } = this.#parts;
    return origin?.version && host.digest(canonicalJson([origin.version, settings.ofPlugin(id)]));
  }

  #change(reason: string, change: () => void): void {
    this.#parts.transactions.run(this.#parts.core, reason, change);
  }
}
