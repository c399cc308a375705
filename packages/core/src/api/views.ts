import type { z } from 'zod';
import type { Frozen } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import { NoInput, type Call } from './commands.ts';
import type { ActorRule, Permission } from './permissions.ts';
import { defineService } from './services.ts';

/** A part of the state that a client can read or watch. */
export interface ViewDefinition<
  I extends z.ZodType = z.ZodType,
  O extends z.ZodType = z.ZodType,
  A extends ActorRule = ActorRule,
> {
  readonly name: string;
  readonly description?: string;
  readonly input: I;
  /** Fields that an object schema does not list are left out, so they cannot leak. */
  readonly output: O;
  readonly permission?: Permission;
  /** `'any'` for one that needs no selected character. */
  readonly actor: A;
}

/** Defines a part of the state that a client can read once or keep watching. */
export function defineView<
  O extends z.ZodType,
  I extends z.ZodType = typeof NoInput,
  A extends ActorRule = 'character',
>(
  definition: Omit<ViewDefinition<I, O, A>, 'input' | 'actor'> & { input?: I; actor?: A },
): ViewDefinition<NoInfer<I>, O, NoInfer<A>>;
export function defineView(
  definition: Omit<ViewDefinition, 'input' | 'actor'> & Partial<ViewDefinition>,
): ViewDefinition {
  const { input = NoInput, actor = 'character' } = definition;
  return Object.freeze({ ...definition, input, actor });
}

/** Lets views depend on state that is kept outside tables. Each key, and no key, is apart. */
export interface Signal {
  /** Call this wherever the state is read. */
  read(key?: string | number): void;
  /** Runs again the views that read this key. */
  changed(key?: string | number): void;
}

/** The keys that `views.follow` keeps up with. Both methods wait for the transaction's commit. */
export interface Follower {
  /** Reacts to the key once, and then after each change to what was read for it. */
  start(key: string): void;
  stop(key: string): void;
}

/** What tells a memo's results apart. */
export type MemoKey = (string | number | undefined)[];

/** Where a module provides its views. */
export interface Views {
  /** `select` may only read. It runs again when something that it read has changed. */
  provide<I extends z.ZodType, O extends z.ZodType, A extends ActorRule>(
    view: ViewDefinition<I, O, A>,
    select: (call: Call<I, A>) => Frozen<z.input<O>>,
  ): Release;
  signal(): Signal;
  /** Stands for the run of a watched view, a memo or a follower that is reading now. Compare it, to treat one run's reads apart. */
  reader(): object | undefined;
  /**
   * Gives a function that answers as `compute` does. Watched views share its result for each key, until
   * something that it read changes, and do not run again for a result that comes out equal. A key is one
   * or more strings or numbers. `compute` may only read, and callers must not change the result.
   */
  memo<T>(compute: (key: string) => T): (key: string) => T;
  memo<T, K extends MemoKey>(compute: (...key: K) => T): (...key: K) => T;
  /**
   * Reacts to derived state. `read` works as a view does. After a commit that changes what it read for a
   * key, `react` gets the new value, which may equal the last, in a transaction of its own. While plugins
   * reload it waits.
   */
  follow<T>(read: (key: string) => T, react: (key: string, value: T) => void): Follower;
  list(): ViewDefinition[];
}
export const Views = defineService<Views>('Views');
