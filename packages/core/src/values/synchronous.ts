/** `T`, unless it is a promise: a function that returns this cannot be async. */
export type Synchronous<T> = T extends PromiseLike<unknown> ? never : T;

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    'then' in value &&
    typeof value.then === 'function'
  );
}

function notSynchronous(what: string): Error {
  return new Error(
    `${what} must be synchronous, but it is async or returned a promise. ` +
      "Await what you need elsewhere: in a command's prepare step, or before store.transact.",
  );
}

export function isAsync(run: object): boolean {
  return Symbol.toStringTag in run;
}

/** Refuses an async function before any of it has run. */
export function refuseAsync(run: object, what: string): void {
  if (isAsync(run)) throw notSynchronous(what);
}

/** Refuses the promise that a supposedly synchronous function returned. */
export function refusePromise(result: unknown, what: string): void {
  if (!isThenable(result)) return;
  // The throw below reports the fault, so the promise's own end must not be an unhandled rejection.
  result.then(undefined, () => undefined);
  throw notSynchronous(what);
}
