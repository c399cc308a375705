import type { Delivery } from '../../state/journal.ts';
import { callerIdOf, type Actor } from '../../values/actor.ts';
import type { HostClock } from '../../values/ports.ts';
import type { Release } from '../../values/release.ts';
import type { CpuBudget } from '../cpu-budget.ts';
import type { Watch } from './watch.ts';

/** Calls `then` once some updates have been sent, or now if they have. */
export type UpdatesSent = (then: () => void) => void;

interface Queue {
  readonly watcher: Actor;
  /** Outdated watches in order, and between them the answers that must follow those before. */
  readonly items: Set<Watch | Delivery>;
}

/** The updates that are paid for from each watcher's own budget, and that go as soon as it allows. */
export class OwnUpdates {
  readonly #clock: HostClock;
  readonly #budget: CpuBudget;
  readonly #wake: () => void;
  readonly #queues = new Map<string, Queue>();
  #cancelTimer: Release | undefined;

  constructor(clock: HostClock, budget: CpuBudget, wake: () => void) {
    this.#clock = clock;
    this.#budget = budget;
    this.#wake = wake;
  }

  /** One that waits already keeps its place. */
  add(watch: Watch): void {
    if (watch.queue === 'own') return;
    const { watcher, callerId } = watch;
    const queue = this.#queues.get(callerId) ?? { watcher, items: new Set() };
    this.#queues.set(callerId, queue);
    queue.items.add(watch);
    watch.queue = 'own';
    this.#wake();
  }

  remove(watch: Watch): void {
    this.#queues.get(watch.callerId)?.items.delete(watch);
  }

  /** Lets an answer wait for the updates that are queued now, if any are. */
  of(watcher: Actor): UpdatesSent | undefined {
    const queue = this.#queues.get(callerIdOf(watcher));
    if (!queue) return undefined;
    let isSent = false;
    let waiter: (() => void) | undefined;
    queue.items.add(() => {
      isSent = true;
      waiter?.();
    });
    return (then) => {
      if (isSent) then();
      else waiter = then;
    };
  }

  take(deliveries: Delivery[]): void {
    let soonestMs = Infinity;
    for (const [id, { watcher, items }] of this.#queues) {
      // The count is taken first, so that a view that makes itself stale cannot run for ever.
      let left = items.size;
      for (const item of items) {
        const waitMs = typeof item === 'function' ? 0 : this.#budget.waitMs(watcher);
        if (waitMs || !left--) {
          soonestMs = Math.min(soonestMs, waitMs);
          break;
        }
        items.delete(item);
        if (typeof item !== 'function') item.queue = undefined;
        const delivery = typeof item === 'function' ? item : item.refresh();
        if (delivery) deliveries.push(delivery);
      }
      if (!items.size) this.#queues.delete(id);
    }
    this.#cancelTimer?.();
    this.#cancelTimer =
      soonestMs < Infinity ? this.#clock.setTimer(soonestMs, this.#wake) : undefined;
  }

  /** Lets the answers go. */
  stop(): void {
    this.#cancelTimer?.();
    for (const { items } of this.#queues.values())
      for (const item of items) if (typeof item === 'function') item(false);
    this.#queues.clear();
  }
}
