import { AsyncLocalStorage } from 'node:async_hooks';
import { createHash, randomBytes } from 'node:crypto';
import { MemoryStorage, type Host, type Work } from '@applejack/core/host';

/** A host like the server's, for the cases whose peers have no database either. */
export function memoryHost(): Host {
  return {
    storage: new MemoryStorage(),
    context: new AsyncLocalStorage<Work | undefined>(),
    clock: {
      monotonicMs: () => performance.now(),
      realMs: Date.now,
      defer: setImmediate,
      setTimer(delayMs, run) {
        const timer = setTimeout(run, delayMs);
        return () => clearTimeout(timer);
      },
    },
    entropy: () => randomBytes(4).readInt32LE(),
    digest: (text) => createHash('sha256').update(text).digest('base64url'),
    log({ level, message }): void {
      if (level === 'error') process.stderr.write(`${message}\n`);
    },
    onStorageFailure(error): void {
      throw error;
    },
  };
}
