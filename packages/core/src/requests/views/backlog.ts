import type { Delivery } from '../../state/journal.ts';
import type { Tracker } from '../../state/tracking.ts';
import { callerIdOf, type Actor } from '../../values/actor.ts';
import type { HostClock } from '../../values/ports.ts';
import type { CpuBudget } from '../cpu-budget.ts';
import { OwnUpdates, type UpdatesSent } from './own-updates.ts';
import type { Watch } from './watch.ts';

/** Views that nobody waits for earn this much time for each millisecond that the server is idle. */
const EARNED_WHEN_IDLE = 1;
/** Once one has waited this long, they earn more, since time to spare is then of no use to anyone. */
const LATE_MS = 750;
const EARNED_WHEN_LATE = 6;
/** They earn this share of all time as well, so that a server with none to spare still sends them. */
const LEAST_SHARE = 0.05;
/** The most that they take at once. */
const BURST_MS = 3;
/** How long one view's watches run before the next view has its turn. */
const TURN_MS = 1;

/** One view's outdated watches, oldest first. */
type Queue = Set<Watch>;

function waitingSince(queue: Queue | undefined): number {
  const [oldest] = queue ?? [];
  return oldest?.queuedAtMs ?? Infinity;
}

/**
 * The watches that are out of date. When there are more than there is time for, each skips the values
 * in between, so a crowd delays views and not the tick. The views take turns, so one that
 * is cheap or seldom changes does not wait behind one that follows every step.
 */
export class Backlog {
  readonly #clock: HostClock;
  readonly #wake: () => void;
  /** By view, in the order of their turns. None is empty. */
  readonly #queues = new Map<string, Queue>();
  readonly #budget: CpuBudget;
  readonly #tracker: Tracker;
  readonly #own: OwnUpdates;
  #callerId: string | undefined;
  #allowanceMs = BURST_MS;
  /** The time, and the idle time, when they last had turns. */
  #turnedAtMs = -Infinity;
  #idleMs = -Infinity;
  #turnCount = 0;
  #cancelPause: (() => void) | undefined;

  /** `wake` asks for a call of `take`. */
  constructor(clock: HostClock, budget: CpuBudget, tracker: Tracker, wake: () => void) {
    this.#tracker = tracker;
    this.#budget = budget;
    this.#own = new OwnUpdates(clock, budget, wake);
    this.#clock = clock;
    this.#wake = wake;
  }

  add(watch: Watch): void {
    if (this.#callerId !== undefined && watch.callerId === this.#callerId) this.prioritise(watch);
    if (watch.queue) return;
    const queue = this.#queues.get(watch.viewName) ?? new Set<Watch>();
    this.#queues.set(watch.viewName, queue.add(watch));
    watch.queue = 'shared';
    watch.queuedAtMs = Math.round(this.#clock.monotonicMs());
    if (!this.#cancelPause) this.#wake();
  }

  remove(watch: Watch): void {
    if (watch.queue === 'own') this.#own.remove(watch);
    this.#leaveQueue(watch);
  }

  /** Sends a watch as soon as its watcher's budget allows, whatever time the others have left. */
  prioritise(watch: Watch): void {
    this.#leaveQueue(watch);
    this.#own.add(watch);
  }

  /** Gives priority to the caller's own watches that `command` makes stale, so that they are sent before its answer. */
  during<T>(caller: Actor, command: () => T): T {
    const outer = this.#callerId;
    this.#callerId = callerIdOf(caller);
    this.#tracker.isUrgent = true;
    try {
      return command();
    } finally {
      this.#callerId = outer;
      this.#tracker.isUrgent = outer !== undefined;
    }
  }

  /** Lets an answer wait for the caller's own pending updates. */
  updatesOf(caller: Actor): UpdatesSent | undefined {
    return this.#own.of(caller);
  }

  take(): Delivery[] {
    const deliveries: Delivery[] = [];
    this.#own.take(deliveries);
    if (this.#queues.size && !this.#cancelPause) this.#takeTurns(deliveries);
    return deliveries;
  }

  stop(): void {
    this.#cancelPause?.();
    this.#own.stop();
  }

  #leaveQueue(watch: Watch): void {
    if (watch.queue !== 'shared') return;
    watch.queue = undefined;
    const queue = this.#queues.get(watch.viewName);
    if (queue?.delete(watch) && !queue.size) this.#queues.delete(watch.viewName);
  }

  #longestWaiting(): Queue | undefined {
    let longest: Queue | undefined;
    for (const queue of this.#queues.values())
      if (waitingSince(queue) < waitingSince(longest)) longest = queue;
    return longest;
  }

  /** Every other turn goes round the views, and the rest go to the one that has waited longest. */
  #nextQueue(): Queue | undefined {
    if (++this.#turnCount % 2 === 0) return this.#longestWaiting();
    const [next] = this.#queues;
    if (next && this.#queues.delete(next[0])) this.#queues.set(...next);
    return next?.[1];
  }

  #takeTurns(deliveries: Delivery[]): void {
    const clock = this.#clock;
    const startedMs = clock.monotonicMs();
    const idleMs = clock.idleMs?.() ?? startedMs;
    const isLate = startedMs - waitingSince(this.#longestWaiting()) > LATE_MS;
    const earnedMs =
      (startedMs - this.#turnedAtMs) * LEAST_SHARE +
      (idleMs - this.#idleMs) * (isLate ? EARNED_WHEN_LATE : EARNED_WHEN_IDLE);
    const endMs = startedMs + Math.min(this.#allowanceMs + earnedMs, BURST_MS);
    this.#turnedAtMs = startedMs;
    this.#idleMs = idleMs;
    // The count is taken first, so that a view that makes itself stale cannot run for ever.
    let left = [...this.#queues.values()].reduce((total, { size }) => total + size, 0);
    for (let nowMs = startedMs; left && nowMs <= endMs; nowMs = clock.monotonicMs()) {
      const queue = this.#nextQueue();
      if (!queue) break;
      for (const watch of queue) {
        this.#leaveQueue(watch);
        // One who is over budget waits apart, and holds nobody up.
        if (this.#budget.waitMs(watch.watcher)) this.#own.add(watch);
        else {
          const delivery = watch.refresh();
          if (delivery) deliveries.push(delivery);
        }
        if (!--left || clock.monotonicMs() > nowMs + TURN_MS) break;
      }
    }
    // The debt is bounded, or one long pause, such as a garbage collection, would hold every view up.
    this.#allowanceMs = Math.max(endMs - clock.monotonicMs(), -BURST_MS);
    if (!this.#queues.size) return;
    if (!left) {
      clock.defer(this.#wake);
      return;
    }
    this.#cancelPause = clock.setTimer(BURST_MS, () => {
      this.#cancelPause = undefined;
      this.#wake();
    });
  }
}
