import { inspect } from 'node:util';

/** Whether a promise is rejected already. The language cannot tell without waiting, but Node's inspector can. */
export function isRejected(promise: Promise<unknown>): boolean {
  const shown = inspect(promise, { depth: 0, customInspect: false, maxStringLength: 0 });
  return /^[^{]*\{\s*<rejected>/.test(shown);
}
