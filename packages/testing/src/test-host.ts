import { createHash } from 'node:crypto';
import type { Host, LogRecord, Storage } from '@applejack/core/host';
import { isRejected } from '@applejack/plugin-host';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { FakeClock } from './fake-clock.ts';
import { LeakCheck } from './leaks.ts';

/** The outside world of a test. It outlasts the kernels that are booted in it. */
export class TestHost {
  readonly clock = new FakeClock();
  readonly leaks = new LeakCheck();
  readonly logs: LogRecord[] = [];
  readonly #storage: Storage;
  readonly #generator: { next(): number };
  #life = 0;

  constructor(storage: Storage, seed: number) {
    this.#storage = storage;
    this.#generator = xoroshiro128plus(seed);
  }

  /** Cuts the running kernel off, as `kill -9` would: nothing more that it does has any effect. */
  kill(): void {
    this.#life++;
    this.clock.dropTimers();
  }

  /** The ports for one boot. */
  connect(): Host {
    const { clock } = this;
    const life = this.#life;
    const isAlive = (): boolean => life === this.#life;
    const log = (record: LogRecord): void => {
      if (isAlive()) this.logs.push(record);
    };
    return {
      log,
      clock: {
        monotonicMs: () => clock.monotonicMs(),
        realMs: () => clock.realMs(),
        setTimer: (delayMs, run) =>
          isAlive() ? clock.setTimer(delayMs, run) : (): void => undefined,
        defer(run): void {
          clock.defer(() => {
            if (isAlive()) run();
          });
        },
      },
      storage: this.#storage,
      context: this.leaks.context,
      isRejected,
      entropy: () => this.#generator.next(),
      digest: (text) => createHash('sha256').update(text).digest('base64url'),
      onStorageFailure(error): void {
        log({
          level: 'error',
          module: 'core',
          message: `Storage failed: ${error.message}`,
          fields: { error },
        });
      },
    };
  }
}
