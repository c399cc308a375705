import { MemoryStorage, type Host, type LogRecord } from '../host.ts';

/** A host on the real event loop, for what the test kit cannot set: deadlines, documents, a closed kernel. */
export function plainHost(changes: Partial<Host> = {}) {
  const logs: LogRecord[] = [];
  const storage = new MemoryStorage();
  const host: Host = {
    storage,
    clock: {
      monotonicMs: () => 0,
      realMs: () => 0,
      setTimer(delayMs, run) {
        const timer = setTimeout(run, delayMs).unref();
        return () => clearTimeout(timer);
      },
      defer: (run) => void setImmediate(run),
    },
    log: (record) => void logs.push(record),
    entropy: () => 1,
    digest: (text) => text,
    onStorageFailure(error) {
      throw error;
    },
    ...changes,
  };
  return { host, logs, storage };
}
