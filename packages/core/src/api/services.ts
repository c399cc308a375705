import type { z } from 'zod';
import type { ConfigDefinition, ConfigOf } from './settings.ts';

/** For each method that makes or ends something named, how to find that name in its arguments. */
export type OwnedNames<T> = {
  readonly [K in keyof T]?: T[K] extends (...parameters: infer A) => unknown
    ? (...parameters: A) => string
    : never;
};

/** Names a service, and carries its type. */
export interface ServiceToken<T> {
  readonly name: string;
  /** Never set. */
  readonly serviceType?: T;
}

/** Defines the token of an interface of methods. Give the token and the interface one name. */
export function defineService<T>(name: string): ServiceToken<T> {
  return Object.freeze({ name });
}

/** Where a module provides services. Each call is undone when the module goes. */
export interface ServiceRegistry {
  /**
   * Provides a service. It can have only one provider. A plugin that calls a method in `ownedNames`
   * must give a name that starts with its own id and a dot. A plugin's decorator or replacement whose
   * answer does not fit the method's schema in `answers` fails the action, and is blamed for it.
   */
  addSingleton<T extends object>(
    token: ServiceToken<T>,
    value: NoInfer<T>,
    options?: {
      readonly ownedNames?: OwnedNames<NoInfer<T>>;
      readonly answers?: { readonly [K in keyof NoInfer<T>]?: z.ZodType };
    },
  ): void;
  /** Stands in for a dependency's service, also for those who have resolved it already. A method that the service gains later stays the original's. */
  replace<T extends object>(token: ServiceToken<T>, value: NoInfer<T>): void;
  /** Changes the methods that `wrap` returns, and leaves the rest. Decorators stack in boot order, the latest outermost. */
  decorate<T extends object>(token: ServiceToken<T>, wrap: (inner: T) => NoInfer<Partial<T>>): void;
}

/** What to ask `resolve` for, by the name that each is to have: services, and the caller's own settings. */
export type Dependencies = Readonly<Record<string, ServiceToken<unknown> | ConfigDefinition>>;

/** What `resolve` gives for those. */
export type Resolved<D extends Dependencies> = {
  readonly [K in keyof D]: D[K] extends ConfigDefinition
    ? ConfigOf<D[K]>
    : D[K] extends ServiceToken<infer T>
      ? T
      : never;
};

/** Finds core's services, a module's own, and those of the modules that it declares. */
export interface ServiceResolver {
  /**
   * Gives several at once. In `registerServices` that includes services that the caller provides later in
   * that stage, so that its parts can call each other through any decorators.
   */
  resolve<D extends Dependencies>(dependencies: D): Resolved<D>;
  /** Calls `create` the first time, and gives the same result in later stages: state that the stages share. */
  once<T>(create: (services: ServiceResolver) => T): T;
  getRequiredService<T>(token: ServiceToken<T>): T;
  /** Gives `undefined` if nobody provides it. */
  getService<T>(token: ServiceToken<T>): T | undefined;
}
