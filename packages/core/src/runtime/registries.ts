import { blame, type Faults } from './faults.ts';
import type { Claim } from './claims.ts';
import type { Release, Scope } from './scope.ts';
import type { Hold } from './reload-hold.ts';
import type { Transactions } from '../state/transactions.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { Signal } from '../api/views.ts';
import type { Registries, Registry, RegistryDefinition } from '../api/registries.ts';
import { ownedEntry } from './owned-entry.ts';

/** The arrays are replaced, never changed, so a reader may add or release while it iterates. */
interface List<T> {
  claims: readonly Claim<T>[];
  values: readonly T[];
  readonly byKey: Map<string, Claim<T>>;
}

export class RegistryLists {
  readonly #lists = new Map<string, List<unknown>>();
  readonly #transactions: Transactions;
  readonly #faults: Faults;
  readonly #hold: Hold;
  readonly #signal: Signal;

  constructor(transactions: Transactions, faults: Faults, hold: Hold, signal: Signal) {
    this.#hold = hold;
    this.#transactions = transactions;
    this.#faults = faults;
    this.#signal = signal;
  }

  bind(scope: Scope): Registries {
    return { open: (definition) => this.open(scope, definition) };
  }

  /** The entries that are not plugins'. */
  ofModules<T>({ name }: RegistryDefinition<T>): T[] {
    const claims = this.#lists.get(name)?.claims ?? [];
    return uncheckedCast(claims.filter(({ scope }) => !scope.isPlugin).map(({ value }) => value));
  }

  open<T>(scope: Scope, definition: RegistryDefinition<T>): Registry<T> {
    const { name } = definition;
    const subject = `registry ${name}`;
    const isRefusing = definition.onError === 'refuse';
    if (!this.#lists.has(name)) this.#lists.set(name, { claims: [], values: [], byKey: new Map() });
    const list = uncheckedCast<List<T>>(this.#lists.get(name));
    const read = (): List<T> => {
      this.#signal.read(name);
      return list;
    };
    const update = (claims: readonly Claim<T>[]): void => {
      list.claims = claims.toSorted((a, b) => a.scope.rank - b.scope.rank);
      list.values = Object.freeze(list.claims.map(({ value }) => value));
      this.#signal.changed(name);
    };

    return {
      all: () => read().values,
      get: (key) => read().byKey.get(key)?.value,
      add: (value): Release => {
        const key = definition.keyOf?.(value);
        const holder = key === undefined ? undefined : list.byKey.get(key)?.scope;
        if (key !== undefined && holder)
          throw new Error(
            `${scope.id} added "${key}" to ${name}, where ${holder.id} already has it.`,
          );
        const claim = { scope, value: ownedEntry(scope, `An entry of ${name}`, value) };
        scope.hasHooks ||= claim.value !== value;
        const release = scope.own('registry entry', name, () => {
          this.#hold.guard(subject, scope);
          if (key !== undefined) list.byKey.delete(key);
          update(list.claims.filter((other) => other !== claim));
        });
        if (key !== undefined) list.byKey.set(key, claim);
        update([...list.claims, claim]);
        return release;
      },
      forEachIsolated: (visit): void => {
        const reloading = isRefusing && this.#hold.objectionTo(subject);
        if (reloading) throw reloading;
        for (const { scope: owner, value } of read().claims) {
          try {
            if (isRefusing) visit(value);
            else this.#transactions.run(owner, name, () => visit(value));
          } catch (error) {
            if (isRefusing) throw owner.isPlugin ? blame(error, owner, true) : error;
            this.#faults.report(owner.id, `An entry of ${name}`, error);
          }
        }
      },
    };
  }
}
