import type { Signal } from '../api/views.ts';
import type { Release } from '../values/release.ts';
import type { Scope } from './scope.ts';

export interface Claim<T> {
  readonly scope: Scope;
  readonly value: T;
}

/** Named things of one kind, such as commands. Each has one owner, and is named in that owner's namespace. */
export class Claims<T> {
  readonly #kind: string;
  readonly #signal: Signal | undefined;
  readonly #claims = new Map<string, Claim<T>>();

  constructor(kind: string, signal?: Signal) {
    this.#kind = kind;
    this.#signal = signal;
  }

  add(scope: Scope, name: string, value: T): Release {
    scope.assertOwnName(this.#kind, name);
    const holder = this.#claims.get(name)?.scope;
    if (holder) {
      throw new Error(
        `${scope.id} registered the ${this.#kind} ${name}, which ${holder.id} already has.`,
      );
    }
    const changed = (): void => {
      this.#signal?.changed(name);
      this.#signal?.changed();
    };
    const release = scope.own(this.#kind, name, () => {
      this.#claims.delete(name);
      changed();
    });
    this.#claims.set(name, { scope, value });
    changed();
    return release;
  }

  get(name: string): Claim<T> | undefined {
    this.#signal?.read(name);
    return this.#claims.get(name);
  }

  all(): Claim<T>[] {
    this.#signal?.read();
    return [...this.#claims.values()];
  }
}
