import type { Ids } from '../random/generators.ts';
import type { Host } from '../kernel/ports.ts';

/** Anything can be thrown, and even turning it into text can throw. */
export function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  try {
    const shown = typeof thrown === 'object' ? JSON.stringify(thrown) : undefined;
    return new Error(`A value that is no Error was thrown: ${shown ?? String(thrown)}`);
  } catch {
    return new Error('A value that is no Error was thrown.');
  }
}

const culprits = new WeakMap<Error, string>();

/** Marks an error as a plugin's, unless code further in has been blamed for it already. */
export function blame(thrown: unknown, moduleId: string): Error {
  const error = toError(thrown);
  if (!culprits.has(error)) culprits.set(error, moduleId);
  return error;
}

/** Records bugs that were contained, under the module whose code was running. */
export class Faults {
  readonly #host: Host;
  readonly #ids: Ids;

  constructor(host: Host, ids: Ids) {
    this.#host = host;
    this.#ids = ids;
  }

  /** Logs the fault and returns its incident id. */
  report(runningId: string, what: string, thrown: unknown): string {
    const incident = this.#ids.next();
    const error = toError(thrown);
    const moduleId = culprits.get(error) ?? runningId;
    culprits.delete(error);
    this.#host.log({
      level: 'error',
      module: moduleId,
      message: `${what} failed in ${moduleId}: ${error.message}`,
      fields: { incident, error },
    });
    return incident;
  }
}
