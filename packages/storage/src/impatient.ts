import { Refusal } from '@applejack/core';
import { CoreMessages } from '@applejack/core/host';

/** Longer than it takes to replace a connection that hangs, if the database can be reached. */
const PATIENCE_MS = 10_000;

/** `store`, whose calls are refused if the database takes too long. Such a call may still take effect. */
export function impatient<T extends object>(store: T): T {
  return new Proxy(store, {
    get(target, key): unknown {
      const method: unknown = Reflect.get(target, key);
      if (typeof method !== 'function') return method;
      return (...parameters: unknown[]) =>
        new Promise((resolve, reject) => {
          const timer = setTimeout(
            () => reject(new Refusal(CoreMessages.unavailable())),
            PATIENCE_MS,
          );
          Promise.resolve(Reflect.apply(method, target, parameters))
            .then(resolve, reject)
            .finally(() => clearTimeout(timer));
        });
    },
  });
}
