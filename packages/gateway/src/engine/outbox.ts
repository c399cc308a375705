import type { EngineEvent } from '@applejack/protocol';

/** Keeps an engine's events, in numbered batches, until its cursor shows that it has them. */
export class Outbox {
  /** In order. A later event of a topic takes the place of one that has not been sent. */
  #open = new Map<unknown, EngineEvent>();
  readonly #sealed: EngineEvent[][] = [];
  #sealedSize = 0;
  #confirmed = 0;

  /** The number of the batch that is being filled. */
  get openBatch(): number {
    return this.#confirmed + this.#sealed.length + 1;
  }

  get size(): number {
    return this.#sealedSize + this.#open.size;
  }

  isConfirmed(batch: number): boolean {
    return batch <= this.#confirmed;
  }

  add(event: EngineEvent, topic: unknown = event): void {
    this.#open.set(topic, event);
  }

  withdraw(topic: unknown): void {
    this.#open.delete(topic);
  }

  /** Returns false for a batch that is older than one confirmed already, or was never sent. */
  confirm(batch: number): boolean {
    if (!(batch >= this.#confirmed && batch < this.openBatch)) return false;
    for (const { length } of this.#sealed.splice(0, batch - this.#confirmed))
      this.#sealedSize -= length;
    this.#confirmed = batch;
    return true;
  }

  /** Closes the open batch, and gives all that is not confirmed. */
  seal(): { batch: number; events: EngineEvent[] } {
    const batch = this.openBatch;
    this.#sealed.push([...this.#open.values()]);
    this.#sealedSize += this.#open.size;
    this.#open = new Map();
    return { batch, events: this.#sealed.flat() };
  }
}
