import type { HostClock } from '../kernel/ports.ts';
import { namespaceOf, type Release } from '../modules/scope.ts';

/** A plugin that is slow to come back may hold up everyone for this long, and then only its own callers. */
const TOTAL_HOLD_MS = 1_000;

/** Keeps requests waiting while plugins restart, so that none slips past a guard that is briefly away. */
export class Hold {
  /** Hears when the hold on everything begins or ends. */
  onTotalChange: () => void = () => undefined;
  readonly #clock: HostClock;
  readonly #ids = new Set<string>();
  #waiting: { readonly name: string; readonly resume: () => void }[] = [];
  #cancelTotal: Release | undefined;

  constructor(clock: HostClock) {
    this.#clock = clock;
  }

  get isTotal(): boolean {
    return this.#cancelTotal !== undefined;
  }

  blocks(name: string): boolean {
    return this.#ids.size > 0 && (this.isTotal || this.#ids.has(namespaceOf(name)));
  }

  /** Runs a request that `blocks` once it may. Those that wait keep their order. */
  after<T>(name: string, request: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      this.#waiting.push({
        name,
        resume: () => {
          resolve(request());
        },
      });
    });
  }

  extendTo(ids: readonly string[]): void {
    const isBeginning = !this.#ids.size && ids.length > 0;
    for (const id of ids) this.#ids.add(id);
    if (!isBeginning) return;
    this.#cancelTotal = this.#clock.setTimer(TOTAL_HOLD_MS, () => {
      this.#loosen();
    });
    this.onTotalChange();
  }

  end(): void {
    this.#ids.clear();
    this.#loosen();
  }

  #loosen(): void {
    this.#cancelTotal?.();
    this.#cancelTotal = undefined;
    this.onTotalChange();
    for (const waiter of this.#waiting.splice(0)) {
      if (this.blocks(waiter.name)) this.#waiting.push(waiter);
      else waiter.resume();
    }
  }
}
