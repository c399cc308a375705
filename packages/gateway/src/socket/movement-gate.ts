import type { Kernel } from '@applejack/core/host';

/** Bounds how much of the movement that clients have seen a crash can undo. */
const MAX_TICKS_AHEAD = 20;

type Send = () => void;

/**
 * Sends movement in order. Walking is not journalled, so it is sent at once, and a slow write does
 * not stall it. It waits for the disk only behind something that is journalled, such as a teleport.
 */
export class MovementGate {
  readonly #kernel: Pick<Kernel, 'durable'>;
  /** What waits behind the latest hold. */
  #waiting: Send[] | undefined;
  #ticksAhead = 0;

  constructor(kernel: Pick<Kernel, 'durable'>) {
    this.#kernel = kernel;
  }

  /** Holds what follows until all that has been committed so far is on disk. */
  hold(): void {
    const waiting: Send[] = (this.#waiting = []);
    this.#whenDurable(() => {
      if (this.#waiting === waiting) this.#waiting = undefined;
      for (const send of waiting) send();
    });
  }

  /** Call it once a tick, so that movement stops when the disk does. */
  countTick(): void {
    if (!this.#ticksAhead) this.#whenDurable(() => (this.#ticksAhead = 0));
    if (this.#ticksAhead++ === MAX_TICKS_AHEAD) this.hold();
  }

  pass(send: Send): void {
    if (this.#waiting) this.#waiting.push(send);
    else send();
  }

  #whenDurable(run: () => void): void {
    void this.#kernel.durable().then((isDurable) => {
      if (isDurable) run();
    });
  }
}
