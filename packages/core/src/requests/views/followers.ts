import type { Follower } from '../../api/views.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Effect } from '../../state/effects.ts';
import { Listener } from '../../state/tracking.ts';
import type { RequestParts } from '../parts.ts';

export type Parts = Pick<RequestParts, 'effects' | 'hold' | 'host' | 'tracker' | 'transactions'>;

const NAME = 'A follower';

/** Runs reactions to what has changed, as `views.follow` describes. */
export class Followers {
  readonly #parts: Parts;
  #isStopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A shutdown takes registries apart, which is no change in the world. */
  stop(): void {
    this.#isStopped = true;
  }

  create<T>(
    scope: Scope,
    read: (key: string) => T,
    react: (key: string, value: T) => void,
  ): Follower {
    const { tracker, transactions } = this.#parts;
    const observers = new Map<string, Listener>();
    const due = new Set<string>();

    const update = (key: string): void => {
      due.delete(key);
      const observer = observers.get(key);
      if (!observer) return;
      const value = tracker.track(observer, () => transactions.readOnly(NAME, () => read(key)));
      transactions.runSynchronous(scope, `${scope.id}.follow`, () => react(key, value));
    };
    const markDue = (key: string): void => {
      if (due.has(key)) return;
      due.add(key);
      this.#queue({ scope, name: NAME, run: () => update(key), isRetried: true });
    };
    scope.own('follower', scope.id, () => {
      for (const observer of observers.values()) observer.forget();
      observers.clear();
    });

    return {
      start: (key) =>
        transactions.onCommit(NAME, () => {
          if (!observers.has(key)) observers.set(key, new Listener(() => markDue(key)));
          markDue(key);
        }),
      stop: (key) =>
        transactions.onCommit(NAME, () => {
          observers.get(key)?.forget();
          observers.delete(key);
        }),
    };
  }

  #queue(effect: Effect): void {
    const { effects, hold, host, transactions } = this.#parts;
    const guarded: Effect = {
      ...effect,
      run: () => {
        if (this.#isStopped) return;
        const queueAgain = (): Promise<void> => {
          this.#queue(effect);
          return Promise.resolve();
        };
        if (hold.isActive) void hold.afterAll(queueAgain);
        else effect.run();
      },
    };
    // A signal can change in the middle of anything, so what no commit caused waits for the turn's end.
    if (!transactions.joinCommit(guarded)) host.clock.defer(() => effects.run([guarded], null));
  }
}
