import { Refusal } from '@applejack/core';
import type { Origin } from '../services.ts';
import { Busy } from './messages.ts';
import type { Settings } from './settings.ts';

/** The lane of callers who cannot be told apart, such as all those behind a proxy that names nobody. */
const SHARED = '';

interface Waiter {
  readonly from: Origin;
  readonly start: () => void;
  readonly refuse: () => void;
}

const laneOf = ({ address = SHARED, isLocal }: Origin): string => (isLocal ? SHARED : address);

/** Runs a few password hashes at a time. Addresses take turns, and callers who have gone are dropped. */
export class HashQueue {
  readonly #limits: Settings['attempts'];
  /** In order of turn. No lane is empty. */
  readonly #lanes = new Map<string, Waiter[]>();
  /** The lane of each hash that is running. */
  readonly #running: string[] = [];
  #isNewestNext = false;

  constructor(limits: Settings['attempts']) {
    this.#limits = limits;
  }

  /** Throws the `Refusal` that `run` would give now. */
  requireRoom(from: Origin): void {
    this.#laneToShorten(from);
  }

  async run<T>(from: Origin, work: () => Promise<T>): Promise<T> {
    const lane = laneOf(from);
    this.#laneToShorten(from)?.shift()?.refuse();
    if (this.#mayStart(lane)) this.#running.push(lane);
    else {
      await new Promise<void>((start, reject) => {
        const waiter = { from, start, refuse: (): void => reject(new Refusal(Busy())) };
        this.#lanes.set(lane, [...(this.#lanes.get(lane) ?? []), waiter]);
      });
    }
    try {
      return await work();
    } finally {
      this.#running.splice(this.#running.indexOf(lane), 1);
      this.#startNext();
    }
  }

  /** In a full queue, the longest lane gives up a place, so that a flood cannot keep a newcomer out. */
  #laneToShorten(from: Origin): Waiter[] | undefined {
    this.#dropAbandoned();
    const lane = laneOf(from);
    const waitingCount = this.#lanes.get(lane)?.length ?? 0;
    const share = waitingCount + this.#running.filter((each) => each === lane).length;
    const isOverShare = lane !== SHARED && share >= this.#limits.hashesQueuedPerAddress;
    if (isOverShare || from.isAbandoned?.()) throw new Refusal(Busy());

    const lanes = [...this.#lanes.values()];
    if (lanes.flat().length < this.#limits.hashesQueued) return undefined;
    const longest = lanes.reduce((a, b) => (b.length > a.length ? b : a));
    if (longest.length > (lane === SHARED ? 1 : waitingCount + 1)) return longest;
    throw new Refusal(Busy());
  }

  #dropAbandoned(): void {
    for (const [lane, waiters] of this.#lanes) {
      const gone = waiters.filter(({ from }) => from.isAbandoned?.());
      if (!gone.length) continue;
      for (const { refuse } of gone) refuse();
      const left = waiters.filter((waiter) => !gone.includes(waiter));
      if (left.length) this.#lanes.set(lane, left);
      else this.#lanes.delete(lane);
    }
  }

  /** No lane takes every place, so one caller's flood leaves a core to the game and a place to a newcomer. */
  #mayStart(lane: string): boolean {
    const { hashesAtOnce } = this.#limits;
    const ownCount = this.#running.filter((each) => each === lane).length;
    return this.#running.length < hashesAtOnce && ownCount < Math.max(1, hashesAtOnce - 1);
  }

  #startNext(): void {
    this.#dropAbandoned();
    const first = [...this.#lanes].find(([lane]) => this.#mayStart(lane));
    if (!first) return;
    const [lane, waiters] = first;
    // The shared lane is served from both ends, so a newcomer passes a flood and nobody starves.
    const isNewest = lane === SHARED && (this.#isNewestNext = !this.#isNewestNext);
    const waiter = isNewest ? waiters.pop() : waiters.shift();
    this.#lanes.delete(lane);
    if (waiters.length) this.#lanes.set(lane, waiters);
    this.#running.push(lane);
    waiter?.start();
  }
}
