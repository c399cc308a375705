import type { HostClock } from './ports.ts';

/** Work that did not finish in time. It may still be running. */
export class DeadlineError extends Error {
  override readonly name = 'DeadlineError';

  constructor(deadlineMs: number) {
    super(`It did not finish within ${deadlineMs} ms.`);
  }
}

export function withinDeadline<T>(
  clock: HostClock,
  deadlineMs: number,
  work: T | PromiseLike<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = clock.setTimer(deadlineMs, () => {
      reject(new DeadlineError(deadlineMs));
    });
    Promise.resolve(work).finally(cancel).then(resolve, reject);
  });
}
