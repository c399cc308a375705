import type { Registries, Registry, RegistryDefinition } from '../api/registries.ts';
import type { Signal } from '../api/views.ts';
import type { Host } from '../values/ports.ts';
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

interface Parts {
  readonly faults: Faults;
  readonly hold: ReloadHold;
  readonly host: Host;
  readonly transactions: {
    /** Whether every write is refused, so that there could be nothing to roll back. */
    readonly isReading: boolean;
    /** Runs `change` in a transaction, or in a savepoint of the current one. */
    run(scope: Scope, reason: string, change: () => void): void;
  };
}

export class RegistryLists {
  readonly #lists = new Map<string, List<unknown>>();
  readonly #parts: Parts;
  readonly #signal: Signal;

  constructor(parts: Parts, signal: Signal) {
    this.#parts = parts;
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

  /** Whose entry has this key. */
  ownerOf({ name }: RegistryDefinition<unknown>, key: string): Scope | undefined {
    return this.#lists.get(name)?.byKey.get(key)?.scope;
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
      list.claims = list.added;
      if (definition.keyOf) {
        list.byKey = new Map(list.added.map((each) => [each.key, each]));
        list.claims = list.added.filter((each) => list.byKey.get(each.key) === each);
      }
      list.values = Object.freeze(list.claims.map(({ value }) => value));
      this.#signal.changed(name);
    };

    return {
      all: () => read().values,
      get: (key) => read().byKey.get(key)?.value,
      add: (value): Release => {
        const key = definition.keyOf?.(value);
        if (key !== undefined) this.#checkKey(scope, name, key, list);
        const claim = { key, scope, value: ownedEntry(scope, `An entry of ${name}`, value) };
        scope.hasHooks ||= claim.value !== value;
        const release = scope.own('registry entry', name, () => {
          this.#parts.hold.guard(subject, scope);
          update(list.added.filter((other) => other !== claim));
        });
        update([...list.added, claim]);
        return release;
      },
      forEachIsolated: (visit): void => {
        const reloading = isRefusing && this.#parts.hold.refusalFor(subject);
        if (reloading) throw reloading;
        for (const { scope: owner, value } of read().claims) {
          try {
            if (isRefusing || this.#parts.transactions.isReading) visit(value);
            else this.#parts.transactions.run(owner, name, () => visit(value));
          } catch (error) {
            if (isRefusing) throw owner.isPlugin ? blame(error, owner, true) : error;
            this.#parts.faults.report(owner.id, `An entry of ${name}`, error);
          }
        }
      },
    };
  }

  /** A plugin may have a module's key, so that a key which a module gains in a later release breaks no plugin. */
  #checkKey(scope: Scope, name: string, key: string, { added }: List<unknown>): void {
    for (const { scope: holder } of added.filter((each) => each.key === key)) {
      const [module, plugin] = scope.isPlugin ? [holder, scope] : [scope, holder];
      if (module.isPlugin || !plugin.isPlugin || module.isOwnName(key))
        throw new Error(
          `${scope.id} added "${key}" to ${name}, where ${holder.id} already has it.`,
        );
      const message = `${plugin.id}'s "${key}" in ${name} hides that of ${module.id}`;
      this.#parts.host.log({ level: 'warn', module: plugin.id, message });
    }
  }
}
