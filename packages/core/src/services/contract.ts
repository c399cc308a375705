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
   * must give a name that starts with its own id and a dot.
   */
  addSingleton<T extends object>(
    token: ServiceToken<T>,
    value: NoInfer<T>,
    options?: { readonly ownedNames?: OwnedNames<NoInfer<T>> },
  ): void;
  /** Stands in for a dependency's service, also for those who have resolved it already. */
  replace<T extends object>(token: ServiceToken<T>, value: NoInfer<T>): void;
  /** Wraps a service. Decorators stack in boot order, the latest outermost. */
  decorate<T extends object>(token: ServiceToken<T>, wrap: (inner: T) => NoInfer<T>): void;
}

/** Finds core's services, a module's own, and those of the modules that it declares. */
export interface ServiceResolver {
  getRequiredService<T>(token: ServiceToken<T>): T;
  /** Gives `undefined` if nobody provides it. */
  getService<T>(token: ServiceToken<T>): T | undefined;
}
