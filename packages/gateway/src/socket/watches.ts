import type { Actor, Release } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { MAX_WATCHES, ViewUpdates } from '@applejack/protocol';
import type { SocketWriter } from './socket-writer.ts';

/** The views that one socket watches. After a view's first answer, only differences are sent. */
export class Watches {
  readonly #kernel: Kernel;
  readonly #writer: SocketWriter;
  readonly #releases = new Map<number, Release>();

  constructor(kernel: Kernel, writer: SocketWriter) {
    this.#kernel = kernel;
    this.#writer = writer;
  }

  /** Returns false at the limit. */
  start(id: number, actor: Actor, name: string, input: unknown): boolean {
    this.stop(id);
    if (this.#releases.size >= MAX_WATCHES) return false;
    const updates = new ViewUpdates(id);
    const release = this.#kernel.watchView(actor, name, input, (answer) => {
      const update = updates.to(answer);
      if (update) this.#writer.queue(update);
    });
    this.#releases.set(id, release);
    return true;
  }

  stop(id: number): void {
    this.#releases.get(id)?.();
    this.#releases.delete(id);
  }

  stopAll(): void {
    for (const id of this.#releases.keys()) this.stop(id);
  }
}
