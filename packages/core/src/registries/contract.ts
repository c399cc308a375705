import type { Release } from '../modules/scope.ts';
import { defineService } from '../services/contract.ts';

/** Names a list that any module may add to. */
export interface RegistryDefinition<T> {
  readonly name: string;
  /** Gives each entry a key that no other may have. */
  keyOf?(entry: T): string;
}

/** Defines a registry: the way to accept callbacks, since each goes when its owner does. */
export function defineRegistry<T>(
  name: string,
  options: Pick<RegistryDefinition<T>, 'keyOf'> = {},
): RegistryDefinition<T> {
  return Object.freeze({ ...options, name });
}

/** An open registry. */
export interface Registry<T> {
  /** The entry belongs to whoever opened this registry. */
  add(entry: T): Release;
  /** Every entry, in the boot order of their owners. */
  all(): readonly T[];
  /** The entry with this key, in a registry that has `keyOf`. */
  get(key: string): T | undefined;
  /**
   * Visits every entry. A throw is logged under the entry's owner, what that visit wrote is rolled
   * back, and the rest are still visited.
   */
  forEachIsolated(visit: (entry: T) => void): void;
}

/** Opens any registry, to add to it or to read it. */
export interface Registries {
  open<T>(definition: RegistryDefinition<T>): Registry<T>;
}
export const Registries = defineService<Registries>('Registries');
