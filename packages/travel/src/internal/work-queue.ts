import type { Deps } from './deps.ts';

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 60_000;

/** Does the work of each key that is added, one at a time. Work that throws is tried again later, and holds up no other. */
export class WorkQueue<K> {
  readonly #deps: Pick<Deps, 'clock' | 'log'>;
  readonly #work: (key: K, failures: number) => Promise<void>;
  readonly #due = new Set<K>();
  readonly #failures = new Map<K, { readonly count: number; readonly cancel: () => void }>();
  #state: 'held' | 'idle' | 'busy' | 'stopped' = 'held';

  constructor(
    deps: Pick<Deps, 'clock' | 'log'>,
    work: (key: K, failures: number) => Promise<void>,
  ) {
    this.#deps = deps;
    this.#work = work;
  }

  get isStopped(): boolean {
    return this.#state === 'stopped';
  }

  /** A key that is added while its work runs is worked on again. */
  add(key: K): void {
    this.#due.add(key);
    if (this.#state === 'idle') void this.#run();
  }

  start(): void {
    if (this.#state === 'held') void this.#run();
  }

  stop(): void {
    this.#state = 'stopped';
  }

  async #run(): Promise<void> {
    this.#state = 'busy';
    // This may start inside a transaction, of which the work must be no part.
    await Promise.resolve();
    for (const key of this.#due) {
      if (this.isStopped) return;
      this.#due.delete(key);
      await this.#attempt(key);
    }
    if (!this.isStopped) this.#state = 'idle';
  }

  async #attempt(key: K): Promise<void> {
    const { count = 0, cancel } = this.#failures.get(key) ?? {};
    this.#failures.delete(key);
    try {
      cancel?.();
      await this.#work(key, count);
    } catch (error) {
      if (this.isStopped) return;
      const afterMs = Math.min(FIRST_RETRY_MS * 2 ** count, LAST_RETRY_MS);
      this.#deps.log.warn('A step of a journey failed, and will be retried.', { key, error });
      const retry = this.#deps.clock.after(afterMs, () => this.add(key));
      this.#failures.set(key, { count: count + 1, cancel: retry });
    }
  }
}
