import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import type { Work, WorkContext } from '@applejack/core/host';
import type { SharedStack } from './shared-stack.ts';

type Owner = Work['owner'];

/** A `WorkContext` that also shows another thread which plugins are running, in calls and in callbacks. */
export class TrackedContext implements WorkContext {
  readonly #storage = new AsyncLocalStorage<Work | undefined>();
  readonly #stack: SharedStack;
  readonly #labelOf: (owner: Owner) => number;
  /** For each async callback that has a frame: the depth before it, and then its id. */
  readonly #callbacks: number[] = [];
  #isHooked = false;

  constructor(stack: SharedStack, labelOf: (owner: Owner) => number) {
    this.#stack = stack;
    this.#labelOf = labelOf;
  }

  run<T>(work: Work | undefined, run: () => T): T {
    if (!work?.owner.origin) return this.#storage.run(work, run);
    if (!this.#isHooked) this.#hook();
    const { depth } = this.#stack;
    this.#stack.push(this.#labelOf(work.owner));
    try {
      return this.#storage.run(work, run);
    } finally {
      this.#stack.popTo(depth);
    }
  }

  getStore(): Work | undefined {
    return this.#storage.getStore();
  }

  progress(): void {
    this.#stack.progress();
  }

  /** The hooks slow every promise, so a town without plugins goes without them. */
  #hook(): void {
    this.#isHooked = true;
    const [stack, callbacks] = [this.#stack, this.#callbacks];
    createHook({
      // Node calls the other two for a promise only if there is an `init`.
      init: () => undefined,
      before: (id) => {
        stack.setReturned(false);
        const owner = this.#storage.getStore()?.owner;
        if (!owner?.origin) return;
        callbacks.push(stack.depth, id);
        stack.push(this.#labelOf(owner));
      },
      after: (id) => {
        if (!callbacks.length || callbacks[callbacks.length - 1] !== id) return;
        callbacks.pop();
        stack.popTo(callbacks.pop() ?? 0);
        stack.setReturned(true);
      },
    }).enable();
  }
}
