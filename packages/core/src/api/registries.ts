import type { Release } from '../values/release.ts';
import { defineService } from './services.ts';

/** Names a list that any module may add to. */
export interface RegistryDefinition<T> {
  readonly name: string;
  /** Gives each entry a key of its own. A plugin's entry hides a module's, unless the key is in that module's namespace. */
  keyOf?(entry: T): string;
  /**
   * What a throw from an entry does in `forEachIsolated`. By default the entry is skipped. With
   * `'refuse'` the action fails, which is right where skipping an entry would allow what it forbids.
   */
  readonly onError?: 'skip' | 'refuse';
}

/** Defines a registry: the way to accept callbacks, since each goes when its owner does. */
export function defineRegistry<T>(
  name: string,
  options: Pick<RegistryDefinition<T>, 'keyOf' | 'onError'> = {},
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
   * Visits every entry, and blames a throw on the entry's owner. If the registry skips, the throw is
   * logged, what that visit wrote is rolled back, and the rest are still visited.
   */
  forEachIsolated(visit: (entry: T) => void): void;
}

/** Opens any registry, to add to it or to read it. */
export interface Registries {
  open<T>(definition: RegistryDefinition<T>): Registry<T>;
}
export const Registries = defineService<Registries>('Registries');
