import type { Registries, Registry, RegistryDefinition } from '../api/registries.ts';
import type { Signal } from '../api/views.ts';
import type { Release } from '../values/release.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { Claim } from './claims.ts';
import { blame, type Faults } from './faults.ts';
import { ownedEntry } from './owned-entry.ts';
import type { ReloadHold } from './reload-hold.ts';
import type { Scope } from './scope.ts';

/** The arrays are replaced, never changed, so a reader may add or release while it iterates. */
interface List<T> {
  added: readonly Keyed<T>[];
  /** Those that count: a module's entry is left out while a plugin has one with its key. */
  claims: readonly Claim<T>[];
  values: readonly T[];
  byKey: Map<string | undefined, Claim<T>>;
}

interface Keyed<T> extends Claim<T> {
  readonly key: string | undefined;
}

/** Runs `change` in a transaction, or in a savepoint of the current one. */
interface Transactions {
  run(scope: Scope, reason: string, change: () => void): void;
}

export class RegistryLists {
  readonly #lists = new Map<string, List<unknown>>();
  readonly #transactions: Transactions;
  readonly #faults: Faults;
  readonly #hold: ReloadHold;
  readonly #signal: Signal;

  constructor(transactions: Transactions, faults: Faults, hold: ReloadHold, signal: Signal) {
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
    if (!this.#lists.has(name))
      this.#lists.set(name, { added: [], claims: [], values: [], byKey: new Map() });
    const list = uncheckedCast<List<T>>(this.#lists.get(name));
    const read = (): List<T> => {
      this.#signal.read(name);
      return list;
    };
    const update = (added: readonly Keyed<T>[]): void => {
      list.added = added.toSorted((a, b) => a.scope.rank - b.scope.rank);
      list.byKey = new Map(
        list.added.flatMap((each) => (each.key === undefined ? [] : [[each.key, each]])),
      );
      list.claims = list.added.filter((each) => (list.byKey.get(each.key) ?? each) === each);
      list.values = Object.freeze(list.claims.map(({ value }) => value));
      this.#signal.changed(name);
    };

    return {
      all: () => read().values,
      get: (key) => read().byKey.get(key)?.value,
      add: (value): Release => {
        const key = definition.keyOf?.(value);
        const holder = list.added.find(
          (other) => key !== undefined && other.key === key && !mayShare(key, scope, other.scope),
        )?.scope;
        if (key !== undefined && holder)
          throw new Error(
            `${scope.id} added "${key}" to ${name}, where ${holder.id} already has it.`,
          );
        const claim = { key, scope, value: ownedEntry(scope, `An entry of ${name}`, value) };
        scope.hasHooks ||= claim.value !== value;
        const release = scope.own('registry entry', name, () => {
          this.#hold.guard(subject, scope);
          update(list.added.filter((other) => other !== claim));
        });
        update([...list.added, claim]);
        return release;
      },
      forEachIsolated: (visit): void => {
        const reloading = isRefusing && this.#hold.refusalFor(subject);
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

/** So that a key which a module gains in a later release cannot break a plugin that had it first. */
function mayShare(key: string, a: Scope, b: Scope): boolean {
  return a.isPlugin !== b.isPlugin && !(a.isPlugin ? b : a).isOwnName(key);
}
